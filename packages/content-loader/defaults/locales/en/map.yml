loading: Loading the map…
failed: We could not load the map.
name: Interactive map
keys: Move it with the arrow keys, and zoom with the plus and minus keys.
twoFingers: Use two fingers to move the map.
zoomIn: Zoom in
zoomOut: Zoom out
showAll: Back to the first view
trees_one: '{{count}} tree'
trees_other: '{{count}} trees'
treesIn: '{{trees}} in {{place}}'
elsewhere: '{{trees}} in other places'
treesNear: '{{trees}} in or near {{place}}'
projects: '{{count}} projects'
openTree: See this tree
openProject: See the project
rounded: We round positions to about {{metres}} m, because these are the communities’ lands.
approximate: Positions are approximate, because these are the communities’ lands.
unplaced_one: '{{count}} tree has no recorded position and is shown at its project.'
unplaced_other: '{{count}} trees have no recorded position and are shown at their project.'
offMap_one: '{{count}} planted tree is not shown, because it has no position.'
offMap_other: '{{count}} planted trees are not shown, because they have no position.'
waiting_one: '{{count}} tree is waiting to be planted and is not shown yet.'
waiting_other: '{{count}} trees are waiting to be planted and are not shown yet.'
empty: There are no trees on the map yet.
streets:
  show: Show streets and roads
  hide: Hide streets and roads
  note: from {{host}}
  failed: We could not load the streets. You can keep using this map.
countries:
  mexico: Mexico
  colombia: Colombia
  usa: United States
