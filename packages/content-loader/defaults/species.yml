# What a tree's page says of its species, under each scientific name. A model wrote these lines from
# general knowledge, and no botanist has reviewed them.
#
# A tree gets the lines when its species is recorded as the scientific name, the Spanish or English
# name, or one of the spellings. Letter case and accents do not matter. "nameIsShared" says that other
# species go by that common name too, so that it is not enough by itself.
# "form" chooses the drawing: broadleaf (if left out), conifer, rosette or cactus.

Pinus pseudostrobus:
  name:
    es: Pino lacio
    en: Smooth-bark Mexican pine
  form: conifer
  facts:
    es:
      - Es nativo de las montañas de México y Centroamérica, y de adulto puede pasar de los 30 metros.
      - Sus agujas, largas y colgantes, nacen casi siempre en grupos de cinco.
    en:
      - It is native to the mountains of Mexico and Central America, and can grow to more than 30 meters.
      - Its long, drooping needles nearly always grow in bundles of five.

Pinus devoniana:
  name:
    es: Pino michoacano
    en: Michoacán pine
  spellings: [Pinus michoacana]
  form: conifer
  facts:
    es:
      - Crece en las sierras de México y Guatemala, muchas veces entre encinos.
      - 'Sus agujas están entre las más largas de todos los pinos: pueden pasar de los 30 centímetros.'
    en:
      - It grows in the highlands of Mexico and Guatemala, often among oaks.
      - Its needles are among the longest of any pine, and can exceed 30 centimeters.

Abies religiosa:
  name:
    es: Oyamel
    en: Sacred fir
  spellings: [Oyamel fir]
  form: conifer
  facts:
    es:
      - Es un abeto de las montañas altas, frías y húmedas del centro de México.
      - En sus bosques pasan el invierno las mariposas monarca que llegan de Canadá y Estados Unidos.
    en:
      - It is a fir of the high, cold and damp mountains of central Mexico.
      - Monarch butterflies from Canada and the United States spend the winter in its forests.

Pinus montezumae:
  name:
    es: Ocote
    en: Montezuma pine
  nameIsShared: true
  spellings: [Pino Moctezuma, Pino de Moctezuma, Montezuma pine]
  form: conifer
  facts:
    es:
      - Es un pino de las montañas de México y Guatemala, de agujas largas y corteza gruesa.
      - De pequeño pasa un tiempo pegado al suelo, como una mata de pasto, antes de estirarse.
    en:
      - It is a pine of the mountains of Mexico and Guatemala, with long needles and thick bark.
      - When young it stays close to the ground for a time, like a tuft of grass, before it shoots up.

Pinus oocarpa:
  name:
    es: Pino ocote
    en: Egg-cone pine
  nameIsShared: true
  spellings: [Egg-cone pine]
  form: conifer
  facts:
    es:
      - Crece desde el noroeste de México hasta Nicaragua, y es el árbol nacional de Honduras.
      - Su nombre científico viene de sus conos, que tienen forma de huevo.
    en:
      - It grows from northwestern Mexico to Nicaragua, and is the national tree of Honduras.
      - Its name comes from its cones, which are shaped like eggs.

Pinus cembroides:
  name:
    es: Pino piñonero
    en: Mexican pinyon
  spellings: [Piñonero]
  form: conifer
  facts:
    es:
      - Es un pino bajo y de crecimiento lento, que resiste la sequía de las sierras del norte y el centro de México.
      - Sus semillas son los piñones, que alimentan a aves, ardillas y personas.
    en:
      - It is a low, slow-growing pine that withstands the drought of the ranges of northern and central Mexico.
      - Its seeds are pine nuts, which feed birds, squirrels and people.

Pinus lumholtzii:
  name:
    es: Pino triste
    en: Lumholtz’s pine
  form: conifer
  facts:
    es:
      - Solo crece de forma natural en las sierras del occidente y el noroeste de México.
      - Le dicen triste porque sus agujas cuelgan hacia el suelo, como una cortina.
    en:
      - It grows wild only in the ranges of western and northwestern Mexico.
      - In Spanish it is the “sad pine”, because its needles hang straight down like a curtain.

Pinus douglasiana:
  name:
    es: Pino avellano
    en: Douglas’s pine
  spellings: [Pinus gordoniana]
  form: conifer
  facts:
    es:
      - Es un pino mexicano, sobre todo de las sierras del occidente, donde convive con encinos.
      - Tiene el tronco recto y las agujas largas, casi siempre en grupos de cinco.
    en:
      - It is a Mexican pine, mainly of the western ranges, where it lives among oaks.
      - It has a straight trunk and long needles, nearly always in bundles of five.

Juniperus flaccida:
  name:
    es: Enebro
    en: Drooping juniper
  nameIsShared: true
  spellings: [Drooping juniper, Weeping juniper]
  form: conifer
  facts:
    es:
      - Vive en laderas secas y pedregosas de buena parte de México.
      - Sus ramillas cuelgan como si le faltara agua, aunque esté sano.
    en:
      - It lives on dry, stony slopes across much of Mexico.
      - Its twigs droop as if it needed water, even when it is healthy.

Quercus rugosa:
  name:
    es: Encino quiebra hacha
    en: Netleaf oak
  spellings: [Encino quiebrahacha]
  facts:
    es:
      - Es uno de los encinos más extendidos en las montañas de México.
      - Sus hojas son gruesas y rugosas, y sus bellotas alimentan a ardillas y aves.
    en:
      - It is one of the most widespread oaks in the mountains of Mexico.
      - Its leaves are thick and wrinkled, and its acorns feed squirrels and birds.

Quercus crassifolia:
  name:
    es: Encino
    en: Leatherleaf Mexican oak
  nameIsShared: true
  spellings: [Leatherleaf Mexican oak]
  facts:
    es:
      - Crece en los bosques de pino y encino de México y Guatemala.
      - Sus hojas son duras como el cuero, y afelpadas por debajo.
    en:
      - It grows in the pine and oak forests of Mexico and Guatemala.
      - Its leaves are as tough as leather, and felted underneath.

Quercus resinosa:
  name:
    es: Roble
    en: Roble oak
  nameIsShared: true
  facts:
    es:
      - Es un encino que solo crece de forma natural en México, en sierras del centro y el occidente.
      - Se reconoce por sus hojas muy grandes, que tira en la temporada seca.
    en:
      - It is an oak that grows wild only in Mexico, in central and western ranges.
      - It is known by its very large leaves, which it sheds in the dry season.

Quercus magnoliifolia:
  name:
    es: Encino amarillo
    en: Magnolia-leaf oak
  facts:
    es:
      - Es un encino común en las sierras del occidente y el sur de México.
      - Tira sus hojas grandes en la temporada seca, y con ellas cubre y protege el suelo.
    en:
      - It is a common oak in the ranges of western and southern Mexico.
      - It sheds its large leaves in the dry season, and they cover and protect the soil.

Arbutus xalapensis:
  name:
    es: Madroño
    en: Texas madrone
  nameIsShared: true
  spellings: [Texas madrone]
  facts:
    es:
      - Vive entre pinos y encinos, desde Texas hasta Centroamérica.
      - Su corteza se desprende en láminas y deja un tronco liso y rojizo. Las aves comen sus frutos rojos.
    en:
      - It lives among pines and oaks, from Texas to Central America.
      - Its bark peels away to leave a smooth, reddish trunk. Birds eat its red berries.

Lysiloma acapulcense:
  name:
    es: Tepehuaje
    en: Tepehuaje
  spellings: [Tepeguaje, Lysiloma acapulcensis]
  facts:
    es:
      - Es un árbol de las selvas secas de México y Centroamérica, de la familia del frijol.
      - Tiene hojas finas como plumas y una madera muy dura.
    en:
      - It is a tree of the dry forests of Mexico and Central America, in the bean family.
      - It has fine, feathery leaves and very hard wood.

Bursera bipinnata:
  name:
    es: Copal
    en: Copal tree
  nameIsShared: true
  spellings: [Copal chino]
  facts:
    es:
      - Crece en las selvas secas de México y Centroamérica, y pierde las hojas cuando deja de llover.
      - Su resina aromática se quema como incienso desde tiempos prehispánicos.
    en:
      - It grows in the dry forests of Mexico and Central America, and drops its leaves when the rains end.
      - Its fragrant resin has been burned as incense since pre-Hispanic times.

Prosopis laevigata:
  name:
    es: Mezquite
    en: Smooth mesquite
  nameIsShared: true
  spellings: [Smooth mesquite, Neltuma laevigata]
  facts:
    es:
      - Sus raíces profundas le permiten vivir en las tierras secas del centro de México.
      - Enriquece el suelo con nitrógeno, sus flores atraen abejas y sus vainas dulces se comen.
    en:
      - Its deep roots let it live in the drylands of central Mexico.
      - It enriches the soil with nitrogen, its flowers draw bees, and its sweet pods are edible.

Beaucarnea gracilis:
  name:
    es: Sotolín
    en: Tehuacán ponytail palm
  form: rosette
  facts:
    es:
      - Solo crece de forma natural en la región de Tehuacán-Cuicatlán, entre Puebla y Oaxaca.
      - Guarda agua en la base ancha de su tronco, crece muy despacio y puede vivir siglos.
    en:
      - It grows wild only in the Tehuacán-Cuicatlán region, between Puebla and Oaxaca.
      - It stores water in the swollen base of its trunk, grows very slowly and can live for centuries.

Myrtillocactus geometrizans:
  name:
    es: Garambullo
    en: Bilberry cactus
  form: cactus
  facts:
    es:
      - Es un cactus de las zonas secas de México, que se ramifica como un candelabro.
      - Da frutos pequeños, morados y dulces, que comen las aves y las personas.
    en:
      - It is a cactus of Mexico’s drylands that branches like a candelabra.
      - It bears small, sweet, purple fruit that birds and people eat.

Brahea dulcis:
  name:
    es: Palma soyate
    en: Rock palm
  spellings: [Soyate]
  form: rosette
  facts:
    es:
      - Es una palma de laderas secas y suelos calizos de México y Centroamérica.
      - Con sus hojas en abanico se tejen sombreros y petates en la Mixteca.
    en:
      - It is a palm of dry slopes and limestone soils in Mexico and Central America.
      - In the Mixteca, its fan-shaped leaves are woven into hats and mats.

Agave potatorum:
  name:
    es: Maguey papalometl
    en: Butterfly agave
  spellings: [Papalometl, Tobalá, Maguey tobalá]
  form: rosette
  facts:
    es:
      - Es un maguey pequeño de las tierras semiáridas de Puebla y Oaxaca.
      - Florece una sola vez en su vida, y los murciélagos polinizan sus flores.
    en:
      - It is a small agave of the semi-arid lands of Puebla and Oaxaca.
      - It flowers only once in its life, and bats pollinate its flowers.

Ceroxylon quindiuense:
  name:
    es: Palma de cera
    en: Quindío wax palm
  spellings: [Palma de cera del Quindío, Wax palm]
  form: rosette
  facts:
    es:
      - 'Es el árbol nacional de Colombia y la palma más alta del mundo: puede pasar de los 50 metros.'
      - Crece muy despacio. El loro orejiamarillo anida en sus troncos y come sus frutos.
    en:
      - It is Colombia’s national tree and the tallest palm in the world, at times over 50 meters.
      - It grows very slowly. The yellow-eared parrot nests in its trunks and eats its fruit.

Alnus acuminata:
  name:
    es: Aliso
    en: Andean alder
  nameIsShared: true
  spellings: [Aliso andino, Andean alder]
  facts:
    es:
      - Crece deprisa junto a ríos y en laderas, desde México hasta el norte de Argentina.
      - Las bacterias de sus raíces fijan nitrógeno, y así ayuda a recuperar suelos gastados.
    en:
      - It grows quickly beside rivers and on slopes, from Mexico to northern Argentina.
      - Bacteria in its roots fix nitrogen, so it helps worn soils to recover.

Retrophyllum rospigliosii:
  name:
    es: Pino romerón
    en: Romerón pine
  spellings: [Romerón]
  form: conifer
  facts:
    es:
      - Es una conífera nativa de los bosques de niebla de los Andes, de hojas planas en vez de agujas.
      - Puede pasar de los 30 metros, y la tala lo ha vuelto escaso.
    en:
      - It is a conifer native to the Andean cloud forests, with flat leaves instead of needles.
      - It can exceed 30 meters, and logging has made it scarce.

Guadua angustifolia:
  name:
    es: Guadua
    en: Guadua bamboo
  facts:
    es:
      - Es un bambú gigante de Sudamérica, cuyos tallos pueden pasar de los 20 metros.
      - Protege las orillas de ríos y quebradas, y con ella se construyen casas en el Eje Cafetero.
    en:
      - It is a giant South American bamboo, whose stems can exceed 20 meters.
      - It protects the banks of rivers and streams, and houses in Colombia’s coffee region are built with it.

Cordia alliodora:
  name:
    es: Nogal cafetero
    en: Spanish elm
  facts:
    es:
      - Es un árbol alto y recto de la América tropical, que suele dar sombra a los cafetales.
      - Sus hojas huelen a ajo al estrujarlas, y de ahí viene su nombre científico.
    en:
      - It is a tall, straight tree of tropical America that often shades coffee farms.
      - Its leaves smell of garlic when crushed, which gave it its scientific name.

Trichanthera gigantea:
  name:
    es: Nacedero
    en: Nacedero
  facts:
    es:
      - Es nativo del norte de Sudamérica y de Centroamérica, y prende con facilidad a partir de una estaca.
      - En Colombia se planta por tradición junto a los nacimientos de agua.
    en:
      - It is native to northern South America and Central America, and roots easily from a cutting.
      - In Colombia it is traditionally planted beside springs.

Handroanthus chrysanthus:
  name:
    es: Guayacán amarillo
    en: Golden trumpet tree
  spellings: [Tabebuia chrysantha]
  facts:
    es:
      - Crece desde México hasta el norte de Sudamérica, y tiene una madera muy dura.
      - En la época seca tira las hojas y se cubre de flores amarillas durante unos días.
    en:
      - It grows from Mexico to northern South America, and has very hard wood.
      - In the dry season it drops its leaves and is covered in yellow flowers for a few days.

Cecropia angustifolia:
  name:
    es: Yarumo
    en: Yarumo
  nameIsShared: true
  spellings: [Yarumo negro]
  facts:
    es:
      - Es de los primeros árboles en crecer cuando se abre un claro en el bosque andino.
      - Tiene hojas grandes como manos abiertas, y sus frutos alimentan a aves y murciélagos.
    en:
      - It is among the first trees to grow when a gap opens in the Andean forest.
      - Its large leaves are like open hands, and its fruit feeds birds and bats.

Acer saccharum:
  name:
    es: Arce azucarero
    en: Sugar maple
  facts:
    es:
      - Es nativo del este de Norteamérica, y en otoño se vuelve amarillo, naranja y rojo.
      - Con su savia se hace la miel de maple.
    en:
      - It is native to eastern North America, and turns yellow, orange and red in the fall.
      - Maple syrup is made from its sap.

Quercus rubra:
  name:
    es: Roble rojo
    en: Northern red oak
  spellings: [Roble rojo americano]
  facts:
    es:
      - Es nativo del este de Norteamérica, y crece bien en parques y calles.
      - Sus bellotas tardan dos años en madurar, y alimentan a ardillas, venados y aves.
    en:
      - It is native to eastern North America, and grows well in parks and streets.
      - Its acorns take two years to ripen, and feed squirrels, deer and birds.

Fagus grandifolia:
  name:
    es: Haya americana
    en: American beech
  facts:
    es:
      - Es un árbol del este de Norteamérica, de corteza lisa y gris, que puede vivir siglos.
      - Crece despacio, incluso a la sombra, y sus semillas alimentan a aves y mamíferos.
    en:
      - It is a tree of eastern North America, with smooth gray bark, that can live for centuries.
      - It grows slowly, even in shade, and its nuts feed birds and mammals.
