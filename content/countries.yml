# A country appears on the site when a project.yml names it, and goes when none does. It need not be
# listed here. List it to set its place among the tabs and filters, or to give it another "name", or a
# "shortName" for tabs and cards.
countries:
  - country: México
  - country: Colombia
  - country: Estados Unidos
    shortName: USA
