nav:
  impact: Impacto
  forests: Bosques
