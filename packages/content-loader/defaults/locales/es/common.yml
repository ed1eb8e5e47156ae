nav:
  impact: Impacto
