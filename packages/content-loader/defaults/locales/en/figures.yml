given: Trees given
waiting: Waiting to be planted
planted: Planted
surviving: Surviving (estimate)
notCounted: Not counted
outOf: of {{count}} in the plantings counted so far
withoutDonor: '{{count}} of them with no donor'
replacements_one: We also planted {{count}} replacement for a tree that died.
replacements_other: We also planted {{count}} replacements for trees that died.
awaitingReplacement_one: '{{count}} tree is waiting for its replacement.'
awaitingReplacement_other: '{{count}} trees are waiting for their replacements.'
failed: We could not load the figures. Check your connection and try again.
project:
  title: How this project is doing
  intro: The figures come from our records of gifts, plantings and visits.
  all: See all our impact
  empty: No trees are on record for this project yet. The first could be yours.
  noPlantings: No planting is on record here yet. They will appear with their photos after the first planting day.
  latest: Latest plantings
  trees_one: '{{count}} tree'
  trees_other: '{{count}} trees'
  replaced_one: '{{count}} replacement'
  replaced_other: '{{count}} replacements'
  photo: Photo {{number}} of the planting of {{day}}
  noPhotos: No photos yet
