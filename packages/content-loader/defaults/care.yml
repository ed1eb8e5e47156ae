# When a planting is due to be visited, in months after it.
visitMonths: [6, 12, 24, 36]
