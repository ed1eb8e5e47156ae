country:
  mexico: México
  colombia: Colombia
  usa: Estados Unidos
countryShort:
  mexico: México
  colombia: Colombia
  usa: USA
