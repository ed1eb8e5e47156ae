name:
  in: Un arbolito en {{project}}
  for: Un arbolito para {{project}}
  bare: Un arbolito
hero:
  seenAlive: Visto con vida el {{day}}
  toReplace: Murió, y plantaremos otro
  givenBy: Donado por {{name}}
  photoOf: Foto del {{day}}
  drawing: Ilustración, no es su foto
share:
  button: Compartir
  message: 'Mira este arbolito: {{name}}'
  failed: No se pudo compartir. Copia el enlace y envíalo.
status:
  eyebrow: Cómo va
  waiting:
    title: Espera su turno para echar raíces
    text: Todavía no está plantado. Cuando esté en la tierra, aquí verás su especie, la fecha y el lugar.
  planted:
    title: Ya está en la tierra
    since: Lo plantamos el {{day}}.
    text: Aún no tiene una visita propia, porque casi siempre contamos los árboles por plantación y no uno por uno.
  alive:
    title: Estaba vivo en su última visita
    text: Fuimos a verlo el {{day}}.
  not_found:
    title: No lo encontramos en la última visita
    text: Lo buscamos el {{day}}. No sabemos si vive, porque a veces la hierba tapa un arbolito o se pierde su etiqueta.
  in_review:
    title: Estamos revisando su última visita
    text: Nuestro equipo está confirmando lo que encontró. En cuanto termine, lo contaremos aquí.
  awaiting_replacement:
    title: Este arbolito murió, y plantaremos otro
    text: Lo sentimos mucho. Los primeros años son los más difíciles para un árbol. El nuevo no tiene costo, y conservará su ID, su nombre y esta historia.
  dead:
    title: Este arbolito murió
    text: Lo sentimos mucho. Los primeros años son los más difíciles para un árbol. Aquí queda su historia.
  replacement: Es un arbolito nuevo, plantado en lugar del que murió.
  planting: Así va su plantación
growth:
  title: Así ha crecido
  grown: Ha crecido {{height}} desde el {{day}}.
  measured: Medía {{height}} el {{day}}.
season:
  title: Su temporada
  text: En {{project}} solemos plantar {{months}}.
  stretch: de {{first}} a {{last}}
  month: en {{first}}
  and: y
timeline:
  title: Su historia
  intro: Todo lo que hemos registrado, desde el día en que se donó.
  gift: Todo empezó con una donación
  planted: Llegó a la tierra
  replanted: Plantamos uno nuevo en su lugar
  alive: Lo visitamos y estaba vivo
  not_found: Lo buscamos y no lo encontramos
  dead: Lo encontramos sin vida
  next: Lo que sigue
  toPlant: Plantarlo
  toReplace: Plantar uno nuevo
  height: 'Altura:'
  gain: creció {{height}}
  photoAlt: Foto del {{day}}
place:
  title: Dónde está
  titleWaiting: Dónde lo plantaremos
  titleDead: Dónde estuvo
  unnamed: Su lugar en el mapa
  map: Mapa del lugar del arbolito
  tree: El punto es el de este arbolito, tomado en campo y redondeado.
  planting: El punto es el centro de su plantación, redondeado. Este arbolito no tiene un punto propio.
  project: No tenemos el punto de este arbolito ni el de su plantación, así que el mapa solo señala su proyecto.
  waiting: El mapa solo señala su proyecto. Su lugar se decide al plantarlo.
  link: Conoce el proyecto
species:
  eyebrow: Su especie
invitation:
  title: Planta uno a su lado
  titleElsewhere: Planta un arbolito tú también
  text: El tuyo irá al mismo proyecto, {{project}}, y tendrá una página como esta.
  textElsewhere: El tuyo tendrá su propio ID y una página como esta.
  button: Plantar en {{project}}
