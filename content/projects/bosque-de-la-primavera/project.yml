# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 7
name: Bosque de la Primavera
state: Jalisco
country: MÉXICO
objectives: [RE, CS, MCC, TE]

picture:
  file: hero.jpg
  focus: 60
  alt:
    es: Un río serpentea entre lomas de pinos y encinos, con la ciudad a lo lejos
    en: A river winding through rolling pine-oak forest, with the city far off

title:
  es: El bosque de toda una ciudad
  en: A whole city’s forest

subtitle:
  es: Pinos y encinos sobre un antiguo volcán, a las puertas de Guadalajara
  en: Pine and oak on an ancient volcano at Guadalajara’s door

description:
  es: |
    El Bosque La Primavera ocupa cerca de 30,500 ha sobre una caldera volcánica que todavía calienta
    sus manantiales. Refresca el aire de Guadalajara y, a unos kilómetros del tráfico, aún da cobijo
    al puma y al venado.

    Tener millones de vecinos también pesa. Los incendios se repiten y la ciudad aprieta sus orillas.
    El suelo, de pómez ligera, se deslava en cuanto se queda sin cubierta.
  en: |
    La Primavera Forest covers about 30,500 ha of a volcanic caldera that still heats its springs. It
    cools Guadalajara’s air and, a few kilometers from the traffic, still shelters puma and deer.

    Having millions of neighbors takes its toll. Fires keep returning and the city presses at the
    edges. The soil, a light pumice, washes away as soon as it is left bare.

climate:
  es: Cálido subhúmedo, con unos 21 °C de media y 980 mm de lluvia al año.
  en: Warm and subhumid, averaging about 21 °C (70 °F), with 980 mm of rain a year.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [6, 7, 8]

altitude:
  es: De 1,400 a 2,200 m.
  en: 1,400 to 2,200 m.

flora:
  - name:
      es: Encino amarillo
      en: Magnolia-leaf oak
    scientificName: Quercus magnoliifolia
  - name:
      es: Roble
      en: Roble oak
    scientificName: Quercus resinosa
  - name:
      es: Pino ocote
      en: Egg-cone pine
    scientificName: Pinus oocarpa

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
      es: Momoto corona canela
      en: Russet-crowned motmot
    scientificName: Momotus mexicanus

community:
  paragraphs:
    es: |
      La comunidad de La Primavera es enorme: ejidatarios, brigadistas, ciclistas y familias que
      vienen a pasar el domingo junto al río.

      Para mucha gente de la ciudad, este es el lugar donde planta su primer árbol. Quien lo ha hecho
      regresa con otros ojos, respeta el sendero y lo piensa dos veces antes de encender una fogata.
    en: |
      La Primavera’s community is huge: communal landholders, fire crews, cyclists, and families
      spending Sunday by the river.

      For many city dwellers, this is where they plant their first tree. They come back with different
      eyes, keep to the trail and think twice before lighting a campfire.
  picture:
    file: community.jpg
    alt:
      es: Voluntarios plantan junto al río
      en: Volunteers planting beside the river

location:
  latitude: 20.68
  longitude: -103.52
  description:
    es: Justo al poniente de Guadalajara, principalmente en los municipios de Zapopan, Tala y Tlajomulco.
    en: Just west of Guadalajara, mostly in the municipalities of Zapopan, Tala and Tlajomulco.

work:
  paragraphs:
    es: |
      Después de un incendio, muchos encinos rebrotan solos, y lo mejor es dejarlos. Nuestro esfuerzo
      va adonde el bosque no logra volver: sujetar el suelo y plantar pinos y encinos de la región. Es
      otra de las sedes de nuestros eventos para empresas.
    en: |
      After a fire many oaks resprout on their own, and the best thing is to let them. Our effort goes
      where the forest cannot come back unaided: holding the soil and planting local pines and oaks.
      This is another venue for our company events.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Tres jóvenes plantan un encino
        en: Three young people planting an oak
    - file: gallery-2.jpg
      alt:
        es: Rama de encino con hojas doradas y bellotas
        en: An oak branch with golden leaves and acorns
    - file: gallery-3.jpg
      alt:
        es: Un venado junto al río al amanecer
        en: A deer by the river at dawn
