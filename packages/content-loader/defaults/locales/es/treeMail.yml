# The e-mails about a tree after its planting. "one" and "other" are the singular and the plural.

foundDead: lo encontramos sin vida el {{date}}
keeps:
  one: Conserva su nombre, su ID y toda su historia.
  other: Conservan su nombre, su ID y toda su historia.

died:
  subject:
    one: Tu arbolito no sobrevivió, y vamos a reponerlo
    other: '{{count}} arbolitos tuyos no sobrevivieron, y vamos a reponerlos'
  heading:
    one: Vamos a plantarlo de nuevo
    other: Vamos a plantarlos de nuevo
  intro:
    one: 'Fuimos a visitar tu arbolito y lo encontramos sin vida. Lo sentimos mucho. No todos superan sus primeros años, y preferimos contártelo tal como es:'
    other: 'Fuimos a visitar tus arbolitos y encontramos {{count}} sin vida. Lo sentimos mucho. No todos superan sus primeros años, y preferimos contártelo tal como es:'
  next:
    one: Ya está otra vez en la fila para plantarse, sin ningún costo para ti. Te escribiremos cuando su reemplazo esté en la tierra.
    other: Ya están otra vez en la fila para plantarse, sin ningún costo para ti. Te escribiremos cuando sus reemplazos estén en la tierra.

replanted:
  subject:
    one: Repusimos tu arbolito en {{project}}
    other: Repusimos {{count}} arbolitos tuyos en {{project}}
  heading:
    one: Tu arbolito vuelve a empezar
    other: Tus arbolitos vuelven a empezar
  untold:
    one: En nuestra visita encontramos sin vida un arbolito tuyo. Lo sentimos mucho.
    other: En nuestra visita encontramos sin vida {{count}} arbolitos tuyos. Lo sentimos mucho.
  intro:
    one: Plantamos uno nuevo en lugar del que murió, sin ningún costo para ti.
    other: Plantamos {{count}} nuevos en lugar de los que murieron, sin ningún costo para ti.
  replaces: repone al que encontramos sin vida el {{date}}

withdrawn:
  subject: Nos equivocamos con tu arbolito
  heading: Fue un error nuestro
  intro: 'Te escribimos que tu arbolito había muerto, pero ese registro estaba equivocado y ya lo retiramos. Perdona el susto. Su página vuelve a estar al día:'

corrected:
  subject:
    one: Corregimos los datos de tu arbolito
    other: Corregimos los datos de {{count}} arbolitos tuyos
  heading: Una corrección
  intro: 'Había un error en lo que te contamos de la plantación. Estos son los datos correctos:'

news:
  subject:
    one: Así va tu arbolito
    other: Así van tus {{count}} arbolitos
  heading: Noticias del campo
  seen:
    one: 'Visitamos este arbolito tuyo y lo encontramos vivo:'
    other: 'Visitamos estos arbolitos tuyos y los encontramos vivos:'
  height: '{{height}} cm'
  plantings: 'No visitamos cada árbol, pero sí contamos cómo va cada plantación:'
  planting:
    one: '{{project}}, donde plantamos {{count}} arbolito tuyo el {{date}}'
    other: '{{project}}, donde plantamos {{count}} arbolitos tuyos el {{date}}'
  survival: '{{alive}} con vida de {{lookedAt}} que revisamos el {{date}}'
  diedBefore:
    one: y {{count}} más que sabemos que murió
    other: y {{count}} más que sabemos que murieron
  notCounted: aún sin contar
  waiting:
    one: '{{count}} arbolito tuyo espera su plantación.'
    other: '{{count}} arbolitos tuyos esperan su plantación.'
  awaitingReplacement:
    one: '{{count}} arbolito tuyo espera su reemplazo.'
    other: '{{count}} arbolitos tuyos esperan su reemplazo.'
  button: Ver todos mis arbolitos
  why: Te mandamos estas noticias una vez cada tres meses, como mucho. Si las detienes, tus recibos y los avisos de plantación y de reemplazo seguirán llegando.
  stop: Dejar de recibir estas noticias
