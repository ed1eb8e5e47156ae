# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 6
name: El Magistral
town: Ameca
state: Jalisco
country: MÉXICO
objectives: [RE, MCC, RA, ECA]

picture:
  file: hero.jpg
  focus: 80
  alt:
    es: Encinos en lomas doradas, sobre un valle de cañaverales
    en: Oaks on golden hills above a valley of cane fields

title:
  es: Un bosque que sabe esperar la lluvia
  en: A forest that knows how to wait for rain

subtitle:
  es: Encinos y selva seca sobre el valle cañero de Ameca
  en: Oaks and dry forest above Ameca’s sugarcane valley

description:
  es: |
    Quien visita El Magistral en abril puede creer que el monte está muerto. Copales y tepehuajes
    sueltan sus hojas para ahorrar agua y los cerros se ponen color de paja. Bastan las primeras
    tormentas para que todo reverdezca.

    La selva seca suele pasar inadvertida y por eso se pierde con facilidad. Sin embargo, de estas
    lomas depende parte del agua que llega a los pozos y los cañaverales del valle.
  en: |
    Visit El Magistral in April and you might think the woods were dead. Copal and tepehuaje trees
    drop their leaves to save water, and the hills turn the color of straw. The first storms are all
    it takes to turn everything green.

    Dry forest tends to go unnoticed, which makes it easy to lose. Yet some of the water that reaches
    the valley’s wells and cane fields depends on these hills.

climate:
  es: Semicálido subhúmedo, con una estación seca muy marcada.
  en: Warm and subhumid, with a pronounced dry season.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [7, 8]

altitude:
  es: Aproximadamente 1,500 m; la ciudad de Ameca está a unos 1,230 m.
  en: Roughly 1,500 m; the town of Ameca lies at about 1,230 m.

flora:
  - name:
      es: Encino amarillo
      en: Magnolia-leaf oak
    scientificName: Quercus magnoliifolia
  - name:
      es: Tepehuaje
      en: Tepehuaje
    scientificName: Lysiloma acapulcense
  - name:
      es: Copal
      en: Copal tree
    scientificName: Bursera bipinnata

fauna:
  - name:
      es: Coatí
      en: White-nosed coati
    scientificName: Nasua narica
  - name:
      es: Coyote
      en: Coyote
    scientificName: Canis latrans
  - name:
      es: Chachalaca pálida
      en: West Mexican chachalaca
    scientificName: Ortalis poliocephala

community:
  paragraphs:
    es: |
      En una localidad rural como esta, la gente mayor recuerda dónde brotaba el agua y cómo se llama
      cada árbol.

      Nos importa que ese saber llegue a niñas y niños. Plantar juntos es una clase al aire libre, y
      volver a ver el árbol cada año, la mejor tarea.
    en: |
      In a farming village like this one, older people remember where the springs used to rise and
      what every tree is called.

      We want that knowledge to reach the children. Planting together is an outdoor lesson, and coming
      back to see the tree each year is the best kind of homework.
  picture:
    file: community.jpg
    alt:
      es: Campesinos plantan encinos sobre el valle cañero
      en: Farmers planting oaks above the cane valley

location:
  latitude: 20.461
  longitude: -104.117
  description:
    es: En los cerros al suroeste de la ciudad de Ameca, en la región Valles de Jalisco.
    en: In the hills southwest of the town of Ameca, in Jalisco’s Valles region.

work:
  paragraphs:
    es: |
      El calendario manda: hay que plantar al comenzar el temporal para que la raíz profundice antes
      de las secas. Los encinos van en lo alto y las especies de selva seca en las laderas cálidas, y
      cada jornada sirve para explicar de dónde viene el agua.
    en: |
      The calendar is in charge: trees must go in as the rains begin, so that their roots run deep
      before the dry months. Oaks belong higher up and dry-forest species on the warm slopes, and
      every planting day is a chance to explain where water comes from.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Un hombre mayor y un niño riegan un encino joven
        en: An older man and a child watering a young oak
    - file: gallery-2.jpg
      alt:
        es: Hojas y bellotas de encino amarillo
        en: Leaves and acorns of the magnolia-leaf oak
    - file: gallery-3.jpg
      alt:
        es: Un coatí bajo un encino al atardecer
        en: A coati under an oak at sunset
