status:
  alive: Seen alive
  not_found: Not located
  in_review: Under review
  awaiting_replacement: Died
  dead: Died
  toReplace: We will plant another
opening: Finding the tree…
searchAnother: Find another tree
map:
  gift: Where these trees are
  donor: Where your trees are
