loading: Cargando el mapa…
failed: No pudimos cargar el mapa.
name: Mapa interactivo
keys: Muévelo con las flechas y acércalo o aléjalo con las teclas más y menos.
twoFingers: Usa dos dedos para mover el mapa.
zoomIn: Acercar
zoomOut: Alejar
showAll: Volver a la vista inicial
trees_one: '{{count}} árbol'
trees_other: '{{count}} árboles'
treesIn: '{{trees}} en {{place}}'
elsewhere: '{{trees}} en otros lugares'
treesNear: '{{trees}} en {{place}} o cerca'
projects: '{{count}} proyectos'
openTree: Ver este árbol
openProject: Ver el proyecto
rounded: Redondeamos las ubicaciones a unos {{metres}} m, porque son tierras de las comunidades.
approximate: Las ubicaciones son aproximadas, porque son tierras de las comunidades.
unplaced_one: '{{count}} árbol no tiene ubicación registrada y aparece en su proyecto.'
unplaced_other: '{{count}} árboles no tienen ubicación registrada y aparecen en su proyecto.'
offMap_one: '{{count}} árbol plantado no aparece, porque no tiene ubicación.'
offMap_other: '{{count}} árboles plantados no aparecen, porque no tienen ubicación.'
waiting_one: '{{count}} árbol espera su plantación y aún no aparece.'
waiting_other: '{{count}} árboles esperan su plantación y aún no aparecen.'
empty: Aún no hay árboles en el mapa.
streets:
  show: Ver calles y caminos
  hide: Quitar calles y caminos
  note: desde {{host}}
  failed: No pudimos cargar las calles. Puedes seguir usando este mapa.
countries:
  mexico: México
  colombia: Colombia
  usa: Estados Unidos
