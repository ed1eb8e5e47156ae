# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 10
name: Córdoba
state: Quindío
country: COLOMBIA
objectives: [CB, MCC, ECA, FC]

picture:
  file: hero.jpg
  focus: 65
  alt:
    es: Guaduales arqueados sobre una quebrada, con cafetales y una finca
    en: Bamboo groves arching over a stream, with coffee slopes and a farmhouse

title:
  es: Caminos verdes a la orilla del agua
  en: Green paths along the water

subtitle:
  es: Guaduales que conectan fincas, quebradas y montaña
  en: Bamboo groves that link farms, streams and mountain

description:
  es: |
    En Córdoba, para encontrar una quebrada basta con buscar la guadua. Este bambú nativo se arquea
    sobre el agua, amarra las orillas con sus raíces y levanta tallos nuevos cada año.

    Entre cafetales y platanales, los guaduales son los pasillos por donde se mueven el guatín y el
    barranquero. Donde el pasillo se corta, cada mancha de bosque se vuelve una isla.
  en: |
    To find a stream in Córdoba, just look for the guadua. This native bamboo arches over the water,
    binds the banks with its roots and sends up new stems every year.

    Among the coffee and plantain fields, its groves are the corridors that agoutis and motmots travel
    by. Wherever a corridor is cut, each patch of forest becomes an island.

climate:
  es: Húmedo, con unos 19 °C de media.
  en: Humid, averaging about 19 °C (66 °F).

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [4, 5, 10, 11]

altitude:
  es: Aproximadamente entre 1,700 y 1,770 m.
  en: Roughly 1,700 to 1,770 m.

flora:
  - name:
      es: Guadua
      en: Guadua bamboo
    scientificName: Guadua angustifolia
  - name:
      es: Nogal cafetero
      en: Spanish elm
    scientificName: Cordia alliodora
  - name:
      es: Nacedero
      en: Nacedero
    scientificName: Trichanthera gigantea

fauna:
  - name:
      es: Barranquero
      en: Andean motmot
    scientificName: Momotus aequatorialis
  - name:
      es: Guatín
      en: Central American agouti
    scientificName: Dasyprocta punctata
  - name:
      es: Perezoso
      en: Hoffmann’s two-toed sloth
    scientificName: Choloepus hoffmanni

community:
  paragraphs:
    es: |
      Córdoba es un municipio pequeño y cafetero, con una larga tradición de construir y hacer
      artesanía con guadua.

      Una quebrada atraviesa muchas fincas, así que protegerla es un acuerdo entre vecinos. Recorrerla
      juntos, desde el nacimiento hasta el pueblo, enseña más que cualquier cartilla.
    en: |
      Córdoba is a small coffee-growing town with a long tradition of building and crafting with
      guadua.

      A stream runs through many farms, so protecting it takes an agreement between neighbors. Walking
      it together, from its source down to the town, teaches more than any handbook.
  picture:
    file: community.jpg
    alt:
      es: Caficultores plantan junto a la quebrada
      en: Coffee growers planting by the stream

location:
  latitude: 4.392
  longitude: -75.687
  description:
    es: En la zona cordillerana del Quindío, al sur de Armenia, la capital del departamento.
    en: In the mountain country of Quindío, south of Armenia, the department’s capital.

work:
  paragraphs:
    es: |
      El propósito es completar los tramos que le faltan al corredor: guadua y nacedero junto al agua,
      nogal cafetero en los linderos. Un guadual bien manejado se cosecha tallo por tallo y sigue
      capturando carbono sin dejar el suelo descubierto.
    en: |
      The purpose is to fill in the corridor’s missing stretches, with guadua and nacedero by the
      water and Spanish elm along the boundaries. A well-tended grove is harvested one stem at a time,
      and keeps capturing carbon without ever leaving the ground bare.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan junto a un guadual
        en: Two people planting beside a bamboo grove
    - file: gallery-2.jpg
      alt:
        es: Tallos de guadua con sus nudos de franja blanca
        en: Guadua stems with white-banded joints
    - file: gallery-3.jpg
      alt:
        es: Un barranquero posado en una rama al anochecer
        en: A motmot on a branch at dusk
