status:
  alive: Seen alive
  not_found: Not located
  in_review: Under review
  awaiting_replacement: Died, to be replaced
  dead: Did not survive
opening: Finding the tree…
searchAnother: Find another tree
map:
  gift: Where these trees are
  donor: Where your trees are
