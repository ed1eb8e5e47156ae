# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 11
name: Calarcá
state: Quindío
country: COLOMBIA
objectives: [RE, CB, MCC, ECA]

picture:
  file: hero.jpg
  focus: 80
  alt:
    es: Guayacanes amarillos en flor sobre lomas cafeteras, con una finca y mariposas
    en: Yellow trumpet trees in bloom on coffee hills, with a farmhouse and butterflies

title:
  es: Que el bosque vuelva a tocarse por las copas
  en: So the treetops can touch again

subtitle:
  es: Guayacanes, monos y mariposas en el paisaje cafetero
  en: Trumpet trees, monkeys and butterflies in coffee country

description:
  es: |
    Durante unos días al año, los guayacanes de Calarcá se cubren de amarillo y se ven desde el otro
    lado del valle. Son un recuerdo del bosque subandino que cubría estas lomas y que hoy sobrevive en
    cañadas y pequeños relictos.

    Ahí viven todavía tropas de monos aulladores. Viajan de rama en rama, y un potrero de cien metros
    puede separarlos de su alimento tanto como un río.
  en: |
    For a few days each year Calarcá’s trumpet trees turn so yellow that they can be seen from across
    the valley. They are a reminder of the sub-Andean forest that once covered these hills and now
    survives in ravines and small remnants.

    Troops of howler monkeys still live there. They travel from branch to branch, and a hundred meters
    of pasture can cut them off from their food as surely as a river.

climate:
  es: Templado y húmedo, con dos temporadas de lluvia.
  en: Mild and humid, with two rainy seasons.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [4, 5, 10, 11]

altitude:
  es: Cerca de 1,540 m.
  en: About 1,540 m.

flora:
  - name:
      es: Guadua
      en: Guadua bamboo
    scientificName: Guadua angustifolia
  - name:
      es: Guayacán amarillo
      en: Golden trumpet tree
    scientificName: Handroanthus chrysanthus
  - name:
      es: Yarumo
      en: Yarumo
    scientificName: Cecropia angustifolia

fauna:
  - name:
      es: Mono aullador
      en: Red howler monkey
    scientificName: Alouatta seniculus
  - name:
      es: Tucancito esmeralda
      en: Southern emerald toucanet
    scientificName: Aulacorhynchus albivitta
  - name:
      es: Mariposa morfo
      en: Blue morpho butterfly
    scientificName: Morpho helenor

community:
  paragraphs:
    es: |
      Calarcá tiene un pie en la ciudad y otro en el cafetal. Es sede del Jardín Botánico del Quindío
      y de su mariposario, y la curiosidad por la naturaleza es parte de su carácter.

      Queremos llevar esa curiosidad a la ladera: aprender qué planta alimenta a cada oruga y a cada
      ave, y después plantarla.
    en: |
      Calarcá has one foot in the city and the other in the coffee fields. It is home to the Quindío
      Botanical Garden and its butterfly house, and curiosity about nature is part of its character.

      We want to take that curiosity out onto the hillside: to learn which plant feeds each
      caterpillar and each bird, and then to plant it.
  picture:
    file: community.jpg
    alt:
      es: Vecinos plantan bajo un guayacán en flor
      en: Neighbors planting under a flowering trumpet tree

location:
  latitude: 4.529
  longitude: -75.641
  description:
    es: Al oriente de Armenia, en el Quindío, donde comienza el ascenso a la cordillera Central.
    en: Just east of Armenia, in Quindío, where the climb into the Central Andes begins.

work:
  paragraphs:
    es: |
      Mezclamos árboles de distintos ritmos, como lo hace el bosque. El yarumo crece deprisa y atrae a
      las aves, que traen otras semillas; el guayacán llega más tarde y se queda. Entre ambos pueden
      tender un puente de un relicto al siguiente.
    en: |
      We mix trees that grow at different speeds, as the forest does. The yarumo shoots up and draws
      birds, which bring other seeds; the trumpet tree comes later and stays. Between them they can
      build a bridge from one remnant to the next.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Una mujer y un niño plantan entre cafetos
        en: A woman and a child planting among coffee bushes
    - file: gallery-2.jpg
      alt:
        es: Hojas y tallos de guadua frente a lomas amarillas
        en: Guadua leaves and stems against yellow hills
    - file: gallery-3.jpg
      alt:
        es: Mariposas morfo azules sobre los cafetales al caer la tarde
        en: Blue morpho butterflies over coffee hills in the evening light
