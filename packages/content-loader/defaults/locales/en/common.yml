nav:
  impact: Impact
  forests: Forests
error:
  unloaded: The page did not finish loading. Check your connection and try again.
