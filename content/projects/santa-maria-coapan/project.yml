# A draft. The prose, climate and species come largely from general knowledge of the region, and "work"
# from the project's objectives. Have those who run it review the whole file, then delete the next line.
sample: true

order: 8
name: Santa María Coapan
town: Tehuacán
state: Puebla
country: MÉXICO
objectives: [RE, CS, RA, FC]

picture:
  file: hero.jpg
  focus: 90
  alt:
    es: Cactus columnares y un sotolín al atardecer
    en: Columnar cacti and a swollen-trunked sotolín at sunset

title:
  es: Un bosque de espinas también es un bosque
  en: A forest of thorns is still a forest

subtitle:
  es: Mezquites, cactus y agua en el valle de Tehuacán
  en: Mesquite, cacti and water in the Tehuacán Valley

description:
  es: |
    En los cerros de Coapan, los cactus alcanzan la altura de una casa y los sotolines guardan agua en
    troncos hinchados. De noche, los murciélagos van de flor en flor y hacen posible la siguiente
    generación.

    Todo crece despacio, y casi nada crece solo. Muchos cactus pasan sus primeros años a la sombra de
    un mezquite, de modo que plantar uno es abrir una guardería para el resto del matorral.
  en: |
    On the hills of Coapan, cacti grow as tall as houses and sotolín trees store water in their
    swollen trunks. At night, bats move from flower to flower and make the next generation possible.

    Everything grows slowly, and hardly anything grows alone. Many cacti spend their first years in
    the shade of a mesquite, so planting one opens a nursery for the rest of the scrub.

climate:
  es: Semiárido, con lluvias escasas en verano.
  en: Semi-arid, with sparse summer rain.

# The months in which it plants, from 1 to 12. A draft, from general knowledge of the region's seasons.
plantingMonths: [6, 7, 8, 9]

altitude:
  es: Aproximadamente 1,650 m.
  en: Roughly 1,650 m.

flora:
  - name:
      es: Mezquite
      en: Smooth mesquite
    scientificName: Prosopis laevigata
  - name:
      es: Sotolín
      en: Tehuacán ponytail palm
    scientificName: Beaucarnea gracilis
  - name:
      es: Garambullo
      en: Bilberry cactus
    scientificName: Myrtillocactus geometrizans

fauna:
  - name:
      es: Murciélago magueyero
      en: Lesser long-nosed bat
    scientificName: Leptonycteris yerbabuenae
  - name:
      es: Carpintero del Balsas
      en: Gray-breasted woodpecker
    scientificName: Melanerpes hypopolius
  - name:
      es: Cacomixtle
      en: Ringtail
    scientificName: Bassariscus astutus

community:
  paragraphs:
    es: |
      Coapan es un pueblo de raíz nahua, famoso por las mujeres que llevan a Tehuacán sus tortillas y
      cada año corren con ellas a cuestas en la Carrera de la Tortilla.

      En este valle el maíz y el riego tienen miles de años de historia. Nadie necesita que le
      expliquen lo que vale el agua; lo que hace falta son manos y recursos para cuidar los cerros que
      la captan.
    en: |
      Coapan is a town with Nahua roots, famous for the women who carry their tortillas to Tehuacán
      and, once a year, run with them on their backs in the Tortilla Race.

      Maize and irrigation go back thousands of years in this valley. Nobody needs to be told what
      water is worth; what is needed is the hands and the means to care for the hills that catch it.
  picture:
    file: community.jpg
    alt:
      es: Mujeres plantan y riegan entre cactus columnares
      en: Women planting and watering among columnar cacti

location:
  latitude: 18.423
  longitude: -97.398
  description:
    es: En el sureste de Puebla, a las afueras de la ciudad de Tehuacán.
    en: In southeastern Puebla, on the outskirts of the city of Tehuacán.

work:
  paragraphs:
    es: |
      Restaurar aquí es respetar lo que el lugar ya es. Elegimos plantas del semidesierto y les damos
      un cajete que junte la lluvia y unas piedras que les hagan sombra. El agua que no escurre se
      infiltra, y la tierra se queda en el cerro.
    en: |
      Restoring this land means respecting what it already is. We choose semi-desert plants and give
      each a basin to catch the rain and a few stones for shade. Water that does not run off soaks in,
      and the soil stays on the hill.
  gallery:
    - file: gallery-1.jpg
      alt:
        es: Dos personas plantan un mezquite junto a un sotolín
        en: Two people planting a mesquite beside a sotolín
    - file: gallery-2.jpg
      alt:
        es: Hojas y vainas de mezquite
        en: Feathery mesquite leaves and pods
    - file: gallery-3.jpg
      alt:
        es: Murciélagos visitan cactus en flor bajo la luna llena
        en: Bats visiting flowering cacti under a full moon
