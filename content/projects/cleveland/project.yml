# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 12
name: Cleveland
state: Ohio
country: ESTADOS UNIDOS
objectives: [RE, CS, MCC, FC]

picture:
  file: hero.jpg
  focus: 25
  alt:
    es: La silueta de Cleveland al otro lado del lago, entre arces en otoño
    en: The Cleveland skyline across the lake, framed by autumn maples

title:
  es: Árboles para la Ciudad del Bosque
  en: Trees for the Forest City

subtitle:
  es: Restauración urbana a orillas del lago Erie
  en: Urban restoration on the shore of Lake Erie

description:
  es: |
    A Cleveland la llaman Forest City desde el siglo XIX. La industria, las plagas y la edad se han
    llevado buena parte de los árboles que le dieron el apodo, y la sombra que queda no se reparte por
    igual entre sus barrios.

    En una ciudad, un árbol trabaja todo el año: refresca la calle en julio, absorbe el agua de las
    tormentas y ofrece una parada a las aves y mariposas que cruzan el lago.
  en: |
    Cleveland has been called the Forest City since the nineteenth century. Industry, pests and old
    age have taken many of the trees that earned it the name, and the shade that remains is not shared
    evenly among its neighborhoods.

    A city tree works all year round. It cools the street in July, soaks up stormwater and offers a
    stopover to the birds and butterflies crossing the lake.

climate:
  es: Continental húmedo, con veranos cálidos e inviernos nevados.
  en: Humid continental, with warm summers and snowy winters.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [4, 5, 10, 11]

altitude:
  es: Cerca de 200 m.
  en: About 200 m (roughly 670 ft).

flora:
  - name:
      es: Arce azucarero
      en: Sugar maple
    scientificName: Acer saccharum
  - name:
      es: Roble rojo
      en: Northern red oak
    scientificName: Quercus rubra
  - name:
      es: Haya americana
      en: American beech
    scientificName: Fagus grandifolia

fauna:
  - name:
      es: Cardenal rojo
      en: Northern cardinal
    scientificName: Cardinalis cardinalis
  - name:
      es: Ardilla zorro
      en: Fox squirrel
    scientificName: Sciurus niger
  - name:
      es: Mariposa monarca
      en: Monarch butterfly
    scientificName: Danaus plexippus

community:
  paragraphs:
    es: |
      Aquí el bosque empieza en la puerta de casa. Que un árbol joven supere sus primeros veranos
      suele depender de alguien de la cuadra que sale con una cubeta de agua.

      Por eso plantar es también una manera de conocerse, y de decidir entre vecinos cómo se verá la
      calle dentro de treinta años.
    en: |
      Here the forest starts at the front door. Whether a young tree survives its first summers often
      comes down to someone on the block stepping out with a bucket of water.

      So planting is also a way to meet one another, and to decide as neighbors what the street will
      look like in thirty years.
  picture:
    file: community.jpg
    alt:
      es: Vecinos plantan en un parque junto al lago
      en: Neighbors planting in a lakeside park

location:
  latitude: 41.500
  longitude: -81.695
  description:
    es: En el noreste de Ohio, donde el río Cuyahoga desemboca en el lago Erie.
    en: In northeastern Ohio, where the Cuyahoga River flows into Lake Erie.

work:
  paragraphs:
    es: |
      El reto está bajo los pies: el suelo urbano suele estar compactado y hay que aflojarlo y
      nutrirlo antes de plantar. Apostamos por una mezcla de especies nativas, para que ninguna plaga
      pueda dejar sin sombra a un barrio entero.
    en: |
      The challenge is underfoot: city soil is often compacted and has to be loosened and fed before
      anything goes in. We favor a mix of native species, so that no single pest can leave a whole
      neighborhood without shade.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan un arce joven, con la ciudad al fondo
        en: Two people planting a young maple with the skyline behind them
    - file: gallery-2.jpg
      alt:
        es: Hojas de arce rojas y anaranjadas
        en: Red and orange sugar maple leaves
    - file: gallery-3.jpg
      alt:
        es: Un cardenal rojo en una rama de arce, con la ciudad al anochecer
        en: A red cardinal on a maple branch, with the city at dusk
