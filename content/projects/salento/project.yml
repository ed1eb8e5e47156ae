# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 9
name: Salento
state: Quindío
country: COLOMBIA
objectives: [RE, CB, SA, TE]

picture:
  file: hero.jpg
  focus: 5
  alt:
    es: Palmas de cera altísimas en laderas verdes, entre la niebla
    en: Towering wax palms on misty green slopes

title:
  es: Un relevo para las palmas de cera
  en: A new generation of wax palms

subtitle:
  es: Bosque de niebla para el árbol nacional de Colombia
  en: Cloud forest for Colombia’s national tree

description:
  es: |
    Las palmas de cera de Salento están entre las más altas del mundo. Verlas solas sobre los potreros
    es hermoso, pero son las sobrevivientes de un bosque que ya no está: a pleno sol y entre el
    ganado, sus plántulas casi nunca prosperan.

    Para que haya palmas dentro de cien años hay que devolverles el bosque. Con él vuelven el alimento
    y los caminos del loro orejiamarillo, el tucán y el oso de anteojos.
  en: |
    Salento’s wax palms are among the tallest in the world. They are a beautiful sight, standing alone
    over the pastures, but they are the survivors of a forest that is gone: in full sun and among
    cattle, their seedlings rarely make it.

    If there are to be palms a hundred years from now, they need their forest back. With it come food
    and safe passage for the yellow-eared parrot, the mountain toucan and the spectacled bear.

climate:
  es: Fresco y húmedo, con niebla buena parte del año.
  en: Cool and humid, with mist for much of the year.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [4, 5, 10, 11]

altitude:
  es: Aproximadamente entre 1,900 y 2,000 m en el pueblo.
  en: Roughly 1,900 to 2,000 m in the town.

flora:
  - name:
      es: Palma de cera
      en: Quindío wax palm
    scientificName: Ceroxylon quindiuense
  - name:
      es: Aliso
      en: Andean alder
    scientificName: Alnus acuminata
  - name:
      es: Pino romerón
      en: Romerón pine
    scientificName: Retrophyllum rospigliosii

fauna:
  - name:
      es: Loro orejiamarillo
      en: Yellow-eared parrot
    scientificName: Ognorhynchus icterotis
  - name:
      es: Oso de anteojos
      en: Spectacled bear
    scientificName: Tremarctos ornatus
  - name:
      es: Tucán pechiazul
      en: Black-billed mountain toucan
    scientificName: Andigena nigrirostris

community:
  paragraphs:
    es: |
      Detrás de los balcones de colores, Salento sigue siendo un municipio de fincas, donde el turismo
      convive con el café, la leche y la huerta.

      La restauración tiene que caber en esa vida. Se trata de encontrar con cada familia el rincón
      que puede volver al bosque, sin dejar de producir la comida de la casa.
    en: |
      Behind its colorful balconies Salento is still farming country, where tourism lives alongside
      coffee, dairy herds and kitchen gardens.

      Restoration has to fit into that life. The task is to find, with each family, the corner that
      can go back to forest while the farm keeps food on the table.
  picture:
    file: community.jpg
    alt:
      es: Personas llevan arbolitos bajo las palmas de cera
      en: People carrying seedlings beneath wax palms

location:
  latitude: 4.638
  longitude: -75.570
  description:
    es: En el nororiente del Quindío, sobre la cordillera Central, a la entrada del valle de Cocora.
    en: In northeastern Quindío, in the Central Andes, at the entrance to the Cocora Valley.

work:
  paragraphs:
    es: |
      Empezamos por los árboles rápidos, como el aliso, que mejoran el suelo y dan sombra en pocos
      años. Bajo ellos puede crecer la palma, que tarda décadas en levantar el tronco. La meta es unir
      los fragmentos de bosque a lo largo de las quebradas.
    en: |
      We start with quick growers such as alder, which enrich the soil and cast shade within a few
      years. Beneath them the palm can grow, taking decades to raise a trunk. The goal is to link the
      remaining patches of forest along the streams.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan una palma de cera joven
        en: Two people planting a young wax palm
    - file: gallery-2.jpg
      alt:
        es: Copa de una palma de cera con frutos rojos
        en: The crown of a wax palm with red fruit
    - file: gallery-3.jpg
      alt:
        es: Loros orejiamarillos vuelan entre palmas al amanecer
        en: Yellow-eared parrots flying past wax palms at sunrise
