nav:
  impact: Impacto
  forests: Bosques
error:
  unloaded: La página no terminó de cargar. Revisa tu conexión y vuelve a intentarlo.
