# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 1
name: Patamban
town: Tangancicuaro
state: Michoacán
country: MÉXICO
objectives: [RE, CS, FC, PA]

picture:
  file: hero.jpg
  focus: 55
  alt:
    es: Un pueblo blanco con techos de teja e iglesia, al pie de un cerro cubierto de pinos
    en: A white village with tiled roofs and a church below a pine-covered peak

title:
  es: Un bosque que sostiene a un pueblo alfarero
  en: A forest that sustains a village of potters

subtitle:
  es: Pinos y oyameles para las laderas de la sierra purépecha
  en: Pines and firs for the slopes of the Purépecha highlands

description:
  es: |
    Patamban se asienta al pie del cerro que lleva su nombre, una de las cumbres más altas de
    Michoacán. Al subir, las parcelas dan paso al pino y al encino, y más arriba, donde se queda la
    niebla, al oyamel.

    Cuando una ladera pierde sus árboles, las lluvias de verano se llevan en unas semanas el suelo que
    tardó siglos en formarse. Aquí buscamos cerrar esos claros y hacer que el bosque y el cultivo
    vuelvan a ser buenos vecinos.
  en: |
    Patamban sits at the foot of the mountain that shares its name, one of the highest in Michoacán.
    As you climb, fields give way to pine and oak and then, up where the fog lingers, to fir.

    When a slope loses its trees, the summer rains can carry off in weeks the soil that took centuries
    to form. Our aim here is to close those gaps and make good neighbors of forest and farmland again.

climate:
  es: Templado subhúmedo. En la montaña, unos 15 °C de media y cerca de 1,050 mm de lluvia al año.
  en: Temperate and subhumid. The mountain averages about 15 °C (59 °F), with some 1,050 mm of rain a year.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [6, 7, 8]

altitude:
  es: Alrededor de 2,140 m en el pueblo y 3,500 m en la cumbre.
  en: About 2,140 m in the village and 3,500 m at the summit.

flora:
  - name:
      es: Pino lacio
      en: Smooth-bark Mexican pine
    scientificName: Pinus pseudostrobus
  - name:
      es: Pino michoacano
      en: Michoacán pine
    scientificName: Pinus devoniana
  - name:
      es: Oyamel
      en: Sacred fir
    scientificName: Abies religiosa

fauna:
  - name:
      es: Venado cola blanca
      en: White-tailed deer
    scientificName: Odocoileus virginianus
  - name:
      es: Zorra gris
      en: Gray fox
    scientificName: Urocyon cinereoargenteus
  - name:
      es: Clarín jilguero
      en: Brown-backed solitaire
    scientificName: Myadestes occidentalis

community:
  paragraphs:
    es: |
      Patamban es una comunidad purépecha conocida por su loza vidriada en verde y por los tapetes de
      flores que cubren sus calles en días de fiesta. Barro, leña y agua vienen del mismo cerro.

      Por eso el trabajo empieza escuchando: quienes caminan el monte todos los días saben dónde hace
      falta plantar y qué árbol se da en cada paraje.
    en: |
      Patamban is a Purépecha community known for its green-glazed pottery and for the carpets of
      flowers that cover its streets on feast days. Clay, firewood and water all come from the same
      mountain.

      That is why the work starts with listening. The people who walk these woods every day know where
      trees are needed and which kind will take in each spot.
  picture:
    file: community.jpg
    alt:
      es: Habitantes cargan y plantan pinos en lo alto del pueblo
      en: Villagers carrying and planting pine seedlings above the village

location:
  latitude: 19.804
  longitude: -102.288
  description:
    es: En el noroeste de Michoacán, dentro del municipio de Tangancicuaro, al sur del valle de Zamora.
    en: In northwestern Michoacán, in the municipality of Tangancicuaro, south of the Zamora valley.

work:
  paragraphs:
    es: |
      El proyecto une dos tareas. En lo alto, devolver el pino nativo a los claros y frenar la
      erosión. Cerca del pueblo, sumar árboles a los linderos de las parcelas para que corten el
      viento y den fruta y leña sin presionar al bosque.
    en: |
      The project joins two tasks. Higher up, it returns native pines to the clearings and slows
      erosion. Near the village, it adds trees along field edges, where they break the wind and give
      fruit and firewood without drawing on the forest.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Una mujer y un niño plantan un pino en la ladera
        en: A woman and a child planting a pine on the slope
    - file: gallery-2.jpg
      alt:
        es: Rama de pino lacio, con agujas largas y conos
        en: A smooth-bark pine branch with long needles and cones
    - file: gallery-3.jpg
      alt:
        es: Venado cola blanca entre pinos al anochecer
        en: A white-tailed deer among pines at dusk
