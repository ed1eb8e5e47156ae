given: Árboles donados
waiting: Por plantar
planted: Plantados
surviving: Sobreviven (estimado)
notCounted: Sin contar
outOf: de {{count}} en plantaciones ya contadas
withoutDonor: '{{count}} de ellos sin donante'
replacements_one: Además plantamos {{count}} reposición de un árbol que murió.
replacements_other: Además plantamos {{count}} reposiciones de árboles que murieron.
awaitingReplacement_one: '{{count}} árbol espera su reposición.'
awaitingReplacement_other: '{{count}} árboles esperan su reposición.'
failed: No pudimos cargar las cifras. Revisa tu conexión y vuelve a intentarlo.
project:
  title: Así va este proyecto
  intro: Las cifras salen de nuestros registros de donaciones, plantaciones y visitas.
  all: Ver todo nuestro impacto
  empty: Aún no hay árboles registrados en este proyecto. El primero puede ser tuyo.
  noPlantings: Aún no registramos plantaciones aquí. Aparecerán con sus fotos después de la primera jornada.
  latest: Últimas plantaciones
  trees_one: '{{count}} árbol'
  trees_other: '{{count}} árboles'
  replaced_one: '{{count}} reposición'
  replaced_other: '{{count}} reposiciones'
  photo: Foto {{number}} de la plantación del {{day}}
  noPhotos: Aún sin fotos
