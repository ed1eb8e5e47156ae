# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 4
name: Santa Rita Tlahuapan
state: Puebla
country: MÉXICO
objectives: [MCC, RA, FC, CC, TE]

picture:
  file: hero.jpg
  alt:
    es: El Iztaccíhuatl nevado sobre un bosque de oyamel con luciérnagas
    en: Snowy Iztaccíhuatl above a fir forest with fireflies

title:
  es: El bosque que se enciende en verano
  en: The forest that lights up in summer

subtitle:
  es: Oyameles y luciérnagas en las faldas del Iztaccíhuatl
  en: Firs and fireflies on the flanks of Iztaccíhuatl

description:
  es: |
    En las noches húmedas de junio a agosto, el bosque de Tlahuapan se llena de luciérnagas. Pasan
    casi toda su vida como larvas entre la hojarasca, así que su luz es una buena noticia: ahí el
    suelo sigue vivo.

    Ese mismo suelo, oscuro y esponjoso, deja pasar la lluvia hacia los acuíferos del valle de Puebla.
    Encima, oyameles y ocotes guardan carbono en troncos que pueden vivir más de un siglo.
  en: |
    On damp nights from June to August, the woods of Tlahuapan fill with fireflies. They spend most of
    their lives as larvae in the leaf litter, so their light is good news: the soil there is still
    alive.

    That same dark, spongy soil lets the rain through to the aquifers of the Puebla valley. Above it,
    firs and pines store carbon in trunks that can stand for more than a century.

climate:
  es: Templado fresco y subhúmedo, con noches frías.
  en: Cool, temperate and subhumid, with cold nights.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [6, 7, 8]

altitude:
  es: Cerca de 2,600 m en el pueblo.
  en: About 2,600 m in the town.

flora:
  - name:
      es: Oyamel
      en: Sacred fir
    scientificName: Abies religiosa
  - name:
      es: Ocote
      en: Montezuma pine
    scientificName: Pinus montezumae
  - name:
      es: Encino quiebra hacha
      en: Netleaf oak
    scientificName: Quercus rugosa

fauna:
  - name:
      es: Luciérnaga
      en: Firefly
    scientificName: Photinus palaciosi
  - name:
      es: Chipe rojo
      en: Red warbler
    scientificName: Cardellina rubra
  - name:
      es: Lince
      en: Bobcat
    scientificName: Lynx rufus

community:
  paragraphs:
    es: |
      Las familias de Tlahuapan conocen el oficio del monte, y muchas reciben cada verano a quienes
      vienen a ver las luciérnagas.

      Un bosque que da ingresos estando en pie tiene quien lo defienda. El turismo de naturaleza y los
      créditos de carbono son dos caminos para lograrlo.
    en: |
      Tlahuapan’s families know the forester’s trade, and every summer many of them welcome the
      visitors who come for the fireflies.

      A forest that earns its keep while standing has people to defend it. Nature tourism and carbon
      credits are two ways of getting there.
  picture:
    file: community.jpg
    alt:
      es: Vecinos plantan oyameles al pie del volcán
      en: Neighbors planting firs below the volcano

location:
  latitude: 19.331
  longitude: -98.582
  description:
    es: En el poniente de Puebla, a 50 minutos de la capital del estado y a 1 h 20 min de la Ciudad de México.
    en: In western Puebla, 50 minutes from the state capital and 1 hour 20 minutes from Mexico City.

work:
  paragraphs:
    es: |
      Plantamos con las lluvias, cuidando la sombra y la hojarasca de las que dependen las
      luciérnagas, con la mira puesta en un proyecto de carbono de largo plazo. Tlahuapan es también
      la casa del Lemon Challenge y una de las sedes de Lemon Camp.
    en: |
      We plant with the rains, protecting the shade and leaf litter that fireflies depend on, with a
      long-term carbon project in view. Tlahuapan is also home to the Lemon Challenge and one of the
      Lemon Camp sites.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Una familia planta un oyamel en un claro
        en: A family planting a fir in a clearing
    - file: gallery-2.jpg
      alt:
        es: Rama de oyamel con sus conos erguidos
        en: A fir branch with upright cones
    - file: gallery-3.jpg
      alt:
        es: Luciérnagas entre troncos de oyamel, de noche
        en: Fireflies among fir trunks at night
