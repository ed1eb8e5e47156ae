nav:
  impact: Impact
  forests: Forests
