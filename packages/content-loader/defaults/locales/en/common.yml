nav:
  impact: Impact
