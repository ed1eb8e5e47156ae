# When a planting is due to be visited, in months after it.
visitMonths: [6, 12, 24, 36]

# The street map that a visitor may ask for on a map of trees. Write "offered: false" to offer none.
# If you change the address, change the credit and its link too, and name the service in the legal pages.
tiles:
  offered: true
  address: https://tile.openstreetmap.org/{z}/{x}/{y}.png
  attribution: © OpenStreetMap
  href: https://www.openstreetmap.org/copyright
