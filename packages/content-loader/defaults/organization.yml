prices:
  tree: $35
  photo: $65
  monthlyTrees: [1, 10]
