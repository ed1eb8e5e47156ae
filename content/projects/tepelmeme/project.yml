# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 2
name: Tepelmeme
state: Oaxaca
country: MÉXICO
objectives: [RE, CS, MCC, FC]

picture:
  file: hero.jpg
  focus: 85
  alt:
    es: Un cañón ocre con enebros, magueyes y palmas
    en: An ochre canyon with junipers, agaves and fan palms

title:
  es: Primero el suelo, después la sombra
  en: First the soil, then the shade

subtitle:
  es: Restauración paciente entre los cañones de la Mixteca Alta
  en: Patient restoration among the canyons of the Mixteca Alta

description:
  es: |
    En Tepelmeme la tierra se ve por dentro. Siglos de pastoreo, viento y aguaceros han abierto
    laderas ocres y blancas, entre las que resisten enebros, palmas y magueyes.

    Llueve poco y de golpe, así que plantar no basta: hay que conseguir que el agua se detenga. Un
    puñado de tierra retenida detrás de una hilera de piedras es el comienzo de un bosque.
  en: |
    In Tepelmeme you can see the inside of the earth. Centuries of grazing, wind and cloudbursts have
    laid bare slopes of ochre and white, where junipers, palms and agaves hold on.

    Rain is scarce and comes all at once, so planting is not enough: the water has to be slowed down.
    A handful of soil caught behind a row of stones is how a forest begins here.

climate:
  es: Templado semiseco, con una larga temporada sin lluvias.
  en: Temperate and semi-dry, with a long rainless season.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [6, 7, 8]

altitude:
  es: Aproximadamente 2,100 m.
  en: Roughly 2,100 m.

flora:
  - name:
      es: Enebro
      en: Drooping juniper
    scientificName: Juniperus flaccida
  - name:
      es: Palma soyate
      en: Rock palm
    scientificName: Brahea dulcis
  - name:
      es: Maguey papalometl
      en: Butterfly agave
    scientificName: Agave potatorum

fauna:
  - name:
      es: Cacomixtle
      en: Ringtail
    scientificName: Bassariscus astutus
  - name:
      es: Coyote
      en: Coyote
    scientificName: Canis latrans
  - name:
      es: Lince
      en: Bobcat
    scientificName: Lynx rufus

community:
  paragraphs:
    es: |
      En los pueblos de la Mixteca, lo que es de todos se decide en asamblea y se trabaja en tequio,
      la jornada que cada quien aporta al bien común.

      La restauración se apoya en esa costumbre. Un terreno solo se recupera si la comunidad acuerda
      dejarlo descansar del ganado y cuidarlo durante años.
    en: |
      In the villages of the Mixteca, what belongs to everyone is decided in assembly and done through
      tequio, the day’s labor each person gives to the common good.

      Restoration leans on that custom. A piece of land recovers only if the community agrees to rest
      it from grazing and watch over it for years.
  picture:
    file: community.jpg
    alt:
      es: Personas con sombrero de palma cavan y plantan en el cañón
      en: People in palm hats digging and planting in the canyon

location:
  latitude: 17.875
  longitude: -97.362
  description:
    es: Tepelmeme Villa de Morelos está en el noroeste de Oaxaca, cerca del límite con Puebla.
    en: Tepelmeme Villa de Morelos lies in northwestern Oaxaca, near the border with Puebla.

work:
  paragraphs:
    es: |
      Aquí el orden importa. Primero van las zanjas y los bordos que siguen la curva del cerro; luego,
      los magueyes que amarran la tierra. Al abrigo de ambos llegan los enebros, que crecen despacio y
      guardan carbono por generaciones.
    en: |
      Order matters here. First come trenches and low walls that follow the contour of the hill, then
      agaves to bind the soil. In the shelter of both come the junipers, which grow slowly and hold
      carbon for generations.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan y riegan un arbolito entre magueyes
        en: Two people planting and watering a seedling among agaves
    - file: gallery-2.jpg
      alt:
        es: Rama de enebro con sus frutos
        en: A juniper branch with berries
    - file: gallery-3.jpg
      alt:
        es: Un coyote sobre una roca del cañón, bajo la luna
        en: A coyote on a rock above the canyon, under the moon
