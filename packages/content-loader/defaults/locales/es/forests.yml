kinds:
  campaign: Campaña
  company: Bosque de empresa
  personal: Bosque personal
progress:
  label: Avance hacia la meta
  ofGoal_one: de {{count}} árbol
  ofGoal_other: de {{count}} árboles
standing:
  reached: Meta alcanzada
  daysLeft_one: Último día
  daysLeft_other: Quedan {{count}} días
  ended: Ya cerró
featured:
  eyebrow: Campaña en curso
  open: Sumarme a la campaña
  all: Ver todos los bosques
