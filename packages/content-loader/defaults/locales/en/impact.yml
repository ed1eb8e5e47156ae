totals: So far
empty: There are no trees in our records yet. The first could be yours.
give: Give a tree
carbon:
  kilograms: We estimate that the surviving trees of the plantings counted so far take up about {{amount}} kg of carbon dioxide a year.
  tonnes: We estimate that the surviving trees of the plantings counted so far take up about {{amount}} tonnes of carbon dioxide a year.
  basis: 'It is worked out, not measured: {{factor}} kg for each tree a year. Source:'
map:
  title: Where they stand
  intro: Each mark says how many trees we planted there. Choose one to look closer.
  label: Map of the planted trees
project:
  title: By project
  name: Project
  none: No project assigned
species:
  title: By species
  name: Species
  none: Others or not recorded
year:
  title: By year
  intro: Trees given and waiting go by the year of their gift. The rest go by the year of their planting.
  name: Year
chart: '{{title}}: a chart of the figures in the table'
columns:
  given: Given
  waiting: Waiting
  planted: Planted
  survival: Survival
bars:
  surviving: Surviving (estimate)
  lost: Did not survive (estimate)
  uncounted: Not yet counted
  waiting: Waiting to be planted
surviving: An estimated {{surviving}} of {{covered}} live ({{percent}}%). We looked at {{lookedAt}}; the latest count was on {{day}}.
download:
  title: Check the data
  text: One row for each planting, with its date, place, species and latest count. It names no donor. It opens in Excel.
  action: Download the CSV
  busy: Preparing the file…
  failed: We could not prepare the file. Check your connection and try again.
  empty: There are no plantings to download yet.
  file: plantings
csv:
  number: Planting
  plantedOn: Date
  project: Project
  place: Place
  species: Species
  trees: Trees planted
  withoutDonor: Of those, with no donor
  replacements: Replacements
  latitude: Approximate latitude
  longitude: Approximate longitude
  countedOn: Latest count
  lookedAt: Looked at
  alive: Alive
  diedBefore: Others known to have died
  survival: Survival (%)
