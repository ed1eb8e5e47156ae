country:
  mexico: Mexico
  colombia: Colombia
  usa: United States
countryShort:
  mexico: Mexico
  colombia: Colombia
  usa: USA
