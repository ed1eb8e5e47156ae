kinds:
  campaign: Campaña
  company: Empresa
  personal: Personal
picker:
  none: Ninguno
  search: ¿No está en la lista? Búscalo por su nombre
  found_one: Hay 1 bosque en la lista de arriba. Elígelo ahí.
  found_other: Hay {{count}} bosques en la lista de arriba. Elige uno ahí.
  noMatch: Ningún bosque coincide.
