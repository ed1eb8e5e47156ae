title: The forest’s progress
loading: Counting the trees…
failed: We could not load this forest
retry: Try again
noScript: Turn on JavaScript to see this forest
unknown: This forest is not available
unknownHint: Your gift plants trees all the same.
ofGoal_one: of {{count}} tree
ofGoal_other: of {{count}} trees
daysLeft_one: Last day
daysLeft_other: '{{count}} days left'
ended: Closed
give: Give to this forest
giveAnyway: Give a tree
newTab: (opens in a new tab)
