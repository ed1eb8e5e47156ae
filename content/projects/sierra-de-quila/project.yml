# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 3
name: Sierra de Quila
state: Jalisco
country: MÉXICO
objectives: [RE, CS, CB, RA, FC, TE]

picture:
  file: hero.jpg
  focus: 70
  alt:
    es: Una cascada entre paredes de roca, en un bosque de pinos y encinos
    en: A waterfall between rock cliffs in pine-oak forest

title:
  es: La montaña donde nace el agua
  en: The mountain where the water begins

subtitle:
  es: Una isla de pinos y encinos sobre los valles de Jalisco
  en: An island of pine and oak above the valleys of Jalisco

description:
  es: |
    La Sierra de Quila es un área natural protegida de 15,192.50 ha que se levanta entre valles
    agrícolas. Su bosque recoge la lluvia del verano y la entrega poco a poco, en arroyos y cascadas,
    a los pueblos de abajo.

    También es refugio y camino. Un puma necesita mucho más territorio del que cabe en una sola
    sierra, y cada franja de bosque que se conserva le ayuda a llegar a la siguiente.
  en: |
    Sierra de Quila is a protected area of 15,192.50 ha that rises out of farming valleys. Its forest
    gathers the summer rain and hands it down little by little, in streams and waterfalls, to the
    towns below.

    It is also a refuge and a route. A puma needs far more ground than one range can offer, and every
    strip of forest left standing helps it reach the next.

climate:
  es: Templado subhúmedo, con lluvias en verano.
  en: Temperate and subhumid, with summer rains.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [6, 7, 8]

altitude:
  es: Aproximadamente de 1,350 a 2,560 m.
  en: Roughly 1,350 to 2,560 m.

flora:
  - name:
      es: Pino triste
      en: Lumholtz’s pine
    scientificName: Pinus lumholtzii
  - name:
      es: Pino avellano
      en: Douglas’s pine
    scientificName: Pinus douglasiana
  - name:
      es: Roble
      en: Roble oak
    scientificName: Quercus resinosa

fauna:
  - name:
      es: Puma
      en: Puma
    scientificName: Puma concolor
  - name:
      es: Venado cola blanca
      en: White-tailed deer
    scientificName: Odocoileus virginianus
  - name:
      es: Pecarí de collar
      en: Collared peccary
    scientificName: Dicotyles tajacu

community:
  paragraphs:
    es: |
      Los ejidos y pueblos que rodean la sierra beben de ella, y son los primeros en subir cuando hay
      un incendio.

      Queremos que cuidar el bosque también les dé trabajo: en las brigadas, en la plantación y como
      anfitriones de quienes llegan a caminar hasta las cascadas.
    en: |
      The towns and communal farms around the sierra drink from it, and their people are the first up
      the mountain when fire breaks out.

      We want caring for the forest to bring them work as well: on the crews, in planting, and as
      hosts to the visitors who come to hike to the falls.
  picture:
    file: community.jpg
    alt:
      es: Una brigada camina con herramientas y arbolitos cerca de la cascada
      en: A crew walking with tools and seedlings near the waterfall

location:
  latitude: 20.30
  longitude: -104.02
  description:
    es: En el centro de Jalisco, al suroeste de Guadalajara, entre Tecolotlán y San Martín de Hidalgo.
    en: In central Jalisco, southwest of Guadalajara, between Tecolotlán and San Martín de Hidalgo.

work:
  paragraphs:
    es: |
      Damos prioridad a las cabeceras de los arroyos y a los claros que parten el bosque en dos, donde
      un árbol sirve a la vez al agua y a la fauna. La sierra es además una de las sedes de nuestros
      eventos de plantación para empresas.
    en: |
      We give priority to headwaters and to the clearings that cut the forest in two, where one tree
      serves both water and wildlife. The sierra is also one of the venues for our company planting
      events.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan un pino entre rocas
        en: Two people planting a pine among boulders
    - file: gallery-2.jpg
      alt:
        es: Las agujas colgantes del pino triste
        en: The drooping needles of Lumholtz’s pine
    - file: gallery-3.jpg
      alt:
        es: Un puma sobre una roca al atardecer
        en: A puma on a rock at sunset
