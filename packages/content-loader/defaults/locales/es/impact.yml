totals: Hasta hoy
empty: Aún no hay árboles en nuestros registros. El primero puede ser tuyo.
give: Dona un árbol
carbon:
  kilograms: Estimamos que los árboles que sobreviven en las plantaciones ya contadas capturan unos {{amount}} kg de dióxido de carbono al año.
  tonnes: Estimamos que los árboles que sobreviven en las plantaciones ya contadas capturan unas {{amount}} toneladas de dióxido de carbono al año.
  basis: 'Es un cálculo, no una medición: {{factor}} kg por árbol al año. Fuente:'
map:
  title: Dónde están
  intro: Cada marca dice cuántos árboles plantamos ahí. Elige una para verla de cerca.
  label: Mapa de los árboles plantados
project:
  title: Por proyecto
  name: Proyecto
  none: Sin proyecto asignado
species:
  title: Por especie
  name: Especie
  none: Otras o sin registrar
year:
  title: Por año
  intro: Los árboles donados y por plantar van en el año de su donación. Los demás, en el de su plantación.
  name: Año
chart: '{{title}}: gráfica de las cifras de la tabla'
columns:
  given: Donados
  waiting: Por plantar
  planted: Plantados
  survival: Supervivencia
bars:
  surviving: Sobreviven (estimado)
  lost: No sobrevivieron (estimado)
  uncounted: Aún sin contar
  waiting: Por plantar
surviving: Estimamos que viven {{surviving}} de {{covered}} ({{percent}}%). Revisamos {{lookedAt}}; el último conteo fue el {{day}}.
download:
  title: Revisa los datos
  text: Una fila por plantación, con su fecha, lugar, especies y último conteo. No nombra a ningún donante. Se abre en Excel.
  action: Descargar el CSV
  busy: Preparando el archivo…
  failed: No pudimos preparar el archivo. Revisa tu conexión y vuelve a intentarlo.
  empty: Aún no hay plantaciones que descargar.
  file: plantaciones
csv:
  number: Plantación
  plantedOn: Fecha
  project: Proyecto
  place: Lugar
  species: Especies
  trees: Árboles plantados
  withoutDonor: De ellos, sin donante
  replacements: Reposiciones
  latitude: Latitud aproximada
  longitude: Longitud aproximada
  countedOn: Último conteo
  lookedAt: Revisados
  alive: Con vida
  diedBefore: Otros que sabemos que murieron
  survival: Supervivencia (%)
