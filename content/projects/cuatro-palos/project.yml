# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 5
name: Cuatro Palos
town: Pinal de Amoles
state: Querétaro
country: MÉXICO
objectives: [RE, MCC, PA, TE]

picture:
  file: hero.jpg
  alt:
    es: Dos caminantes en un mirador de roca, sobre un mar de niebla al amanecer
    en: Two walkers on a rocky lookout over a sea of fog at sunrise

title:
  es: Plantar por encima de las nubes
  en: Planting above the clouds

subtitle:
  es: Donde el bosque de la Sierra Gorda se asoma al semidesierto
  en: Where the forest of the Sierra Gorda looks out over the semi-desert

description:
  es: |
    Desde el mirador de Cuatro Palos se ven dos mundos. De un lado, el bosque templado, húmedo de
    niebla; del otro, los pliegues secos del semidesierto queretano. Muchas mañanas, un mar de nubes
    tapa el fondo.

    En una frontera así, unos grados más de calor pueden mover el límite del bosque. Los árboles de la
    orilla peinan la niebla y la hacen gotear al suelo, y con ello protegen a los que vienen detrás.
  en: |
    From the Cuatro Palos lookout you can see two worlds. On one side is temperate forest, damp with
    fog; on the other, the dry folds of Querétaro’s semi-desert. On many mornings a sea of cloud hides
    the valley floor.

    On a frontier like this, a few degrees of warming can move the forest’s edge. The trees along it
    comb water from the fog and let it drip to the ground, protecting those behind them.

climate:
  es: Templado, con niebla frecuente.
  en: Temperate, with frequent fog.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [7, 8, 9]

altitude:
  es: 2,727 m en el mirador.
  en: 2,727 m at the lookout.

flora:
  - name:
      es: Pino piñonero
      en: Mexican pinyon
    scientificName: Pinus cembroides
  - name:
      es: Encino
      en: Leatherleaf Mexican oak
    scientificName: Quercus crassifolia
  - name:
      es: Madroño
      en: Texas madrone
    scientificName: Arbutus xalapensis

fauna:
  - name:
      es: Zorra gris
      en: Gray fox
    scientificName: Urocyon cinereoargenteus
  - name:
      es: Chara pecho gris
      en: Mexican jay
    scientificName: Aphelocoma wollweberi
  - name:
      es: Aguililla cola roja
      en: Red-tailed hawk
    scientificName: Buteo jamaicensis

community:
  paragraphs:
    es: |
      Cuatro Palos es una pequeña comunidad de montaña que vive entre la parcela y los visitantes que
      madrugan para ver el amanecer.

      El paisaje es su patrimonio. Cuidarlo significa que haya más razones para quedarse, y más
      cosecha en terrenos donde casi nada es plano.
    en: |
      Cuatro Palos is a small mountain community that lives from its fields and from the visitors who
      rise early to see the dawn.

      The landscape is its inheritance. Looking after it means more reasons to stay, and a better
      harvest from land where almost nothing is flat.
  picture:
    file: community.jpg
    alt:
      es: Personas llevan arbolitos por una cresta, sobre la niebla
      en: People carrying seedlings along a ridge above the fog

location:
  latitude: 21.084
  longitude: -99.657
  description:
    es: En el municipio de Pinal de Amoles, a la entrada de la Sierra Gorda, en el norte de Querétaro.
    en: In the municipality of Pinal de Amoles, at the gateway to the Sierra Gorda in northern Querétaro.

work:
  paragraphs:
    es: |
      Buscamos reforzar el borde del bosque con especies que toleran la sequía. El piñonero lo resume
      bien: aguanta el frío y el suelo pobre y, con los años, da piñones que una familia puede
      cosechar sin cortar el árbol.
    en: |
      We aim to strengthen the forest’s edge with species that tolerate drought. The pinyon pine sums
      it up: it stands cold and poor soil and, in time, bears nuts that a family can harvest without
      felling the tree.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan un piñonero por encima de las nubes
        en: Two people planting a pinyon pine above the clouds
    - file: gallery-2.jpg
      alt:
        es: Rama de pino piñonero con conos redondos
        en: A pinyon pine branch with round cones
    - file: gallery-3.jpg
      alt:
        es: Una aguililla cola roja planea sobre las montañas
        en: A red-tailed hawk soaring over the mountains
