# The impact report of a forest, which is a PDF.
title: Impact report
file: impact-report
notCounted: Not yet counted
period:
  between: '{{from}} to {{to}}'
  until: From the start to {{to}}
kinds:
  own: Planted
  credited: Credited
cover:
  given: { one: tree given, other: trees given }
  planted: { one: tree planted, other: trees planted }
  credited: { one: 'tree credited, counted apart', other: 'trees credited, counted apart' }
  survival: survival
  estimatedSurvival: estimated survival
  sharedSurvival: survival in their plantings
  sample:
    one: '{{count}} looked at; latest count: {{day}}.'
    other: '{{count}} looked at; latest count: {{day}}.'
  uncounted:
    one: It leaves out {{count}} uncounted tree.
    other: It leaves out {{count}} uncounted trees.
  issued: Issued on {{day}}
summary:
  title: The forest in figures
  given:
    none: No trees were given to this forest in this period.
    one: In this period, {{count}} tree was given to this forest.
    other: In this period, {{count}} trees were given to this forest.
  planted:
    none: None of its trees was planted between these dates.
    one: Between the same dates, we planted {{count}} of its trees.
    other: Between the same dates, we planted {{count}} of its trees.
  onlyCredited:
    one: In this period, {{count}} tree credited to this forest was planted.
    other: In this period, {{count}} trees credited to this forest were planted.
  tiles:
    given: { label: Given, hint: in the period }
    planted: { label: Planted, hint: in the period }
    waiting: { label: Waiting, hint: at the period’s end }
    replacements: { label: Replacements, hint: not added to the total }
  credited:
    title: { one: credited tree, other: credited trees }
    text: They stand in plantings that we credited to this forest, but were not given to it. They are therefore shown apart throughout this report, and do not count toward its goal.
  goal:
    title: Toward the goal
    text:
      one: By {{day}}, the forest had received {{given}} toward a goal of {{count}} tree.
      other: By {{day}}, the forest had received {{given}} toward a goal of {{count}} trees.
    missing: Still to be given
  timeline: Over the period
  nothingPlanted:
    title: No plantings in this period
    text: A tree’s place, species, photos and survival appear in the report of the period in which it is planted.
  scope:
    title: What this report covers
    text: The period chooses the trees, by the day on which they were given or planted. What we say of them is what we knew on {{day}}, including any refunds, counts and photos from after the period.
places:
  title: Where they stand
  project: Project
  projects: '{{count}} projects'
  noProject: No project recorded
  others: '{{count}} other projects'
  rounded: Each mark gathers the trees near it. We round positions to about {{metres}} m, because these are communities’ lands.
  atProject:
    one: '{{count}} tree with no recorded position is shown at its project.'
    other: '{{count}} trees with no recorded position are shown at their project.'
  offMap:
    one: '{{count}} tree is not on the map because it has no position.'
    other: '{{count}} trees are not on the map because they have no position.'
  awaiting:
    one: '{{count}} tree died and awaits its replacement, so it is not on the map.'
    other: '{{count}} trees died and await their replacements, so they are not on the map.'
species:
  title: What we planted
  intro:
    none: The species of these trees was not recorded.
    one: The period’s records name {{count}} species.
    other: The period’s records name {{count}} species.
  name: Species
  others: Others, or not recorded
  unprintable: Name in another script
survival:
  title: How many live
  of:
    own: Trees given to this forest
    credited: Credited trees
  none: These plantings have no count yet. Until they do, we say neither that their trees live nor that they died.
  estimate: We estimate that {{surviving}} of {{covered}} live
  rate: '{{percent}}% survival where they were planted'
  plantings: { one: planting counted, other: plantings counted }
  lookedAt: { one: tree looked at, other: trees looked at }
  alive: { one: found alive, other: found alive }
  latest: The latest count was on {{day}}.
  between: Each planting’s latest count was made between {{first}} and {{last}}.
  uncounted:
    one: '{{count}} tree is not yet counted, and is outside this figure.'
    other: '{{count}} trees are not yet counted, and are outside this figure.'
  shared: Where these trees are only a part of their planting, the survival and the trees looked at are those of the whole planting.
carbon:
  kilograms: We estimate that this forest’s surviving trees in the plantings counted so far capture about {{amount}} kg of carbon dioxide a year.
  tonnes: We estimate that this forest’s surviving trees in the plantings counted so far capture about {{amount}} metric tons of carbon dioxide a year.
  basis: 'This is an estimate, not a measurement or a carbon credit: {{factor}} kg a tree each year. Source: {{source}}'
table:
  title: Planting by planting
  columns:
    planting: Planting
    trees: Trees
    survey: Survey
    sample: Alive
    rate: Survival
  number: No. {{number}}
  noRecord: No planting
  of: of {{size}}
  credited: { one: '{{count}} credited', other: '{{count}} credited' }
  sources: { count: count, visits: tree by tree }
  sample: '{{alive}} of {{lookedAt}}'
  diedBefore: { one: '{{count}} known death', other: '{{count}} known deaths' }
  whole: of the whole planting
  unlisted:
    one: The table shows the {{listed}} plantings with the most trees. {{count}} more tree is in another, and does count in the figures.
    other: The table shows the {{listed}} plantings with the most trees. The others hold {{count}} trees, which do count in the figures.
photos:
  title: In the field
  intro: Photos from our field records.
  wholePlace: Those of a count show the place, where other trees may stand too.
  tree: Tree planted on {{day}}
  count: Count of {{day}}
  credited: Credited
goals:
  short: SDG
  title: What this work aims at
  intro: The work of {{issuer}} aims to contribute to these Sustainable Development Goals of the United Nations. They are the organization’s aims, not measured results of this forest.
method:
  title: How we counted each figure
  intro: Every figure comes from the records of {{issuer}}. This report is not an outside audit.
  terms:
    period:
      name: Period
      text: It is made of whole days in Mexico City time, including the first and the last. If its last day has not come yet, it ends on the day of issue.
    given:
      name: Given
      text: The trees of the gifts to this forest that were received in the period. Those of a gift code count when it is used. A refund takes its trees out of every figure, even if it comes after the period.
    planted:
      name: Planted and waiting
      text: Planted trees are the forest’s trees that were first planted in the period, even if given earlier, and whether or not they lived. Waiting trees were given by the last day and were still unplanted on that day.
    replacements:
      name: Replacements
      text: Seedlings planted in the period in place of a tree of this forest that died. They are not a second tree given or planted, and they do not raise the first planting’s survival.
    survival:
      name: Survival
      text: This is an estimate. We take each planting’s latest count or round of visits, even if it came after the period. We apply the share found alive to the forest’s trees in that planting, after allowing for known deaths that the count did not see.
    uncounted:
      name: Not yet counted
      text: Of a planting with no count we say nothing. A survey of fewer than ten trees stands only for that many, unless the others are known to have died.
    places:
      name: Places and species
      text: The tables count each tree where it was first planted, with the species that was recorded then. The map shows a given tree that was replaced where its replacement stands.
    credited:
      name: Credited
      text: The trees first planted in the period in a planting that is credited to this forest, less those given to it. None appears twice here, but someone else may have given them, and may count them as theirs.
    carbon:
      name: Carbon
      text: This report gives no figure for carbon, because the records do not measure it.
closing:
  title: The forest keeps growing
  text: Its page has today’s figures, and a new report whenever you need one. If you have questions, write to {{email}}.
# Shown as plain text, in place of the PDF.
problems:
  notFound: |
    We could not find this forest, so there is no report. The address may be incomplete, or the forest may no longer be public.

    The forests are at {{url}}
  period: |
    We cannot make a report for that period. Use dates such as 2026-01-31, with a first day that has already come and is not after the last.

    You can choose them at {{url}}
  limit: |
    We have already prepared the {{limit}} reports that we can give in an hour. Please try again later.

    Meanwhile, the figures are at {{url}}
  failed: |
    We could not prepare the report. Please try again in a moment.

    Meanwhile, the figures are at {{url}}
