title: Después de plantar
seeAll: Ver la lista completa
notOffered: Este sitio no lleva registro del cuidado de los árboles.
openPhoto: Foto del {{day}}. Se abre en grande.
wasHeld: Se guardó, pero todavía no cuenta. Espera una decisión en «Registros por decidir».
condition:
  alive: Vivo
  dead: Muerto
  not_found: No encontrado
due:
  title: Visitas que tocan
  intro: Cada plantación se visita a los {{months}} meses. Sale de esta lista cuando registras un conteo, o visitas a diez de sus árboles.
  none: Las visitas están al día
  age_one: Visita de 1 mes
  age_other: Visita de {{count}} meses
  since: '{{age}}, desde el {{day}}'
replace:
  title: Árboles por reponer
  intro: Un árbol que murió se repone sin costo, y conserva su ID, su nombre y su historia.
  none: Ningún árbol por reponer
  untold: Falta avisar
  noneUntold: No hay muertes por avisar.
  queued: Esperan su reposición
  noneQueued: Ningún árbol espera su reposición.
  isQueued: Por reponer
  noEmail: Su donante no tiene correo.
  deadSince: Hallado muerto el {{day}}
  stillHidden: Su página no muestra la muerte hasta que avises.
  send: Avisar y poner en la fila
  sendAll: Avisar de los {{count}} árboles
  sendOldest: Avisar de los {{count}} más antiguos
  queueOnly: Poner en la fila
  queueAll: Poner en la fila los {{count}} árboles
  willMail_one: Su donante recibirá un correo que le dice que el árbol murió y que plantaremos otro sin costo.
  willMail_other: Cada donante recibirá un solo correo, que le dice cuáles de sus árboles murieron y que plantaremos otros sin costo.
  willNotMail_one: De 1 árbol no se avisará, porque su donante no tiene correo.
  willNotMail_other: De {{count}} árboles no se avisará, porque sus donantes no tienen correo.
  willQueue_one: El árbol volverá a la fila y su página mostrará que murió.
  willQueue_other: Los {{count}} árboles volverán a la fila y sus páginas mostrarán que murieron.
  done_one: 1 árbol volvió a la fila.
  done_other: '{{count}} árboles volvieron a la fila.'
  ofPlanting: Por reponer en esta plantación
  isReserved: Apartado para reponer
  untoldSince: Falta avisar. Hallado muerto el {{day}}.
  queuedSince: En la fila. Hallado muerto el {{day}}.
  mailed_one: El aviso a su donante va en camino.
  mailed_other: Los avisos van en camino.
  alreadyDone: Alguien ya lo había hecho, así que no se envió nada.
  howToPlant: Van primero en la fila. Los toma la próxima plantación que registres o apartes en el proyecto que eligió su donante, o en cualquiera si no eligió.
  isWaiting: Murió y espera su reposición. Va primero en la fila para la próxima plantación.
held:
  title: Registros por decidir
  intro: Llegaron del campo y no coinciden con lo que ya había. Nada se pierde, pero no cuentan hasta que alguien decida.
  none: Ningún registro por decidir
  undecided: Por decidir
  decided: Ya decididos
  kind:
    plant: Árbol plantado
    visit: Visita
    count: Conteo
  reason:
    already_planted: Alguien más ya había registrado este árbol como plantado.
    visits_disagree: Dos personas lo visitaron el mismo día y encontraron cosas distintas.
    tree_voided: Su donativo se devolvió o se anuló antes de que llegara este registro.
    batch_changed: El lote cambió, o ya no estaba a cargo de quien lo registró.
    tree_changed: Su plantación se deshizo, o el árbol se repuso, antes de que llegara este registro.
  sent: Lo que llegó
  standing: Lo que ya había
  blank: Sin dato
  apart: Las dos ubicaciones están a {{metres}} m una de otra.
  question: ¿Qué hacemos con lo que llegó?
  again: Decidir de nuevo
  save: Guardar la decisión
  choice:
    use: Usarlo
    as_visit: Guardarlo como visita
    without_donor: Contarlo como árbol sin donante
    set_aside: Dejarlo a un lado
  meaning:
    use: Cuenta como cualquier otro registro.
    useInstead: Cuenta en lugar de lo que ya había.
    as_visit: Lo que ya había se queda, y esto se añade como una visita que lo encontró vivo.
    without_donor: Es una planta más. Cuenta para su plantación, y no para un donante.
    set_aside: No cuenta. Se conserva con su foto, y podrás decidir de nuevo.
  outcome:
    use: Se usó
    as_visit: Quedó como visita
    without_donor: Quedó como árbol sin donante
    set_aside: Se dejó a un lado
survival:
  none: Aún sin contar
  short_one: '{{percent}}%, con 1 revisado el {{day}}'
  short_other: '{{percent}}%, con {{count}} revisados el {{day}}'
counts:
  isWithdrawn: Retirado
  title: Conteos
  result: '{{alive}} de {{lookedAt}} vivos'
  add: Registrar un conteo
  lookedAtHint: No hace falta revisarlos todos. Deja fuera los que volvieron a la fila o ya se repusieron, y sus reposiciones.
  photosHint: Hasta {{max}}, del lugar. Se verán en el sitio.
  tooManyAlive: No pueden ser más que los revisados
  save: Guardar el conteo
  saved: Conteo guardado
  withdraw: Retirar el conteo
  withdrawn: Conteo retirado
  restore: Restaurar el conteo
  restored: Conteo restaurado
visits:
  title: Visitas
  ofTrees: Visitas a sus árboles
  none: Aún no hay visitas.
  isWithdrawn: 'Retirada: {{found}}'
  earlierSeedling: Fue a una planta anterior.
  add: Registrar una visita
  photoHint: Se verá en la página del árbol.
  save: Guardar la visita
  saved: Visita guardada
  withdraw: Retirar la visita
  withdrawDeathQuestion: Esta visita dejará de contar. Si por ella el árbol volvió a la fila, saldrá de la fila, y si ya se avisó a su donante, recibirá un correo que lo aclara.
  withdrawn: Visita retirada
  restore: Restaurar la visita
  restored: Visita restaurada
seedlings:
  title: Plantas anteriores
  nth: Planta {{number}}
  toPlanting: Ir a aquella plantación
undoTree:
  label: Deshacer la plantación de este árbol
  question: Se borrarán su fecha, especie, coordenadas y foto, y quedará otra vez por plantar. Los demás árboles de su plantación no cambian.
  done: Se deshizo la plantación de este árbol.
crew:
  title: En el campo
  question: ¿Quién lleva este lote?
  hint: Verá el ID y el nombre de cada árbol, y nada de sus donantes.
  nobody: Aún no hay nadie con el rol de campo. Un administrador puede invitar a alguien en Más, Equipo.
  given: '{{email}} ya tiene este lote'
  taken: '{{email}} ya no tiene este lote'
  open: Abrir en el campo
  sheet: Descargar hoja de visitas
  sheetName: Visitas de la plantación {{number}}
  uploadSheet: Subir hoja de visitas
planting:
  imported: Del historial
  countHint: Todos los que plantaron. Se asignan primero las reposiciones y luego los que más han esperado. Los que sobren quedan sin donante.
  someWaiting_one: Solo 1 árbol espera lugar en {{project}}.
  someWaiting_other: Solo {{count}} árboles esperan lugar en {{project}}.
  noneWaiting: Ningún árbol espera lugar en {{project}}.
  willBeExtra_one: Se registrará 1 árbol sin donante. Cuenta para el proyecto y nunca se asigna a un donante.
  willBeExtra_other: Se registrarán {{count}} árboles sin donante. Cuentan para el proyecto y nunca se asignan a un donante.
  recordedWithExtra: 'Árboles registrados: {{given}} con donante y {{extra}} sin donante'
  recordedFewer: Se registraron {{given}} de {{wanted}}, porque ya no esperaban más. Añade el resto, sin donante, en «Corregir o deshacer».
  extraHint: Cuentan para el proyecto y nunca se asignan a un donante.
  notifyIntro: Después de avisar podrás corregir esta plantación, pero ya no deshacerla.
  notifyQuestion_one: Se enviará 1 correo. Después ya no podrás deshacer esta plantación.
  notifyQuestion_other: Se enviarán {{count}} correos, uno por donante. Después ya no podrás deshacer esta plantación.
  replacements_one: 1 de estos árboles repone a uno que murió, y su correo lo explica.
  replacements_other: '{{count}} de estos árboles reponen a otros que murieron, y sus correos lo explican.'
  close: Cerrar la plantación
  toClose: Falta cerrar
  isClosed: Cerrada
  nobodyToTell: Nadie a quien avisar
  closeIntro: No tiene donantes con correo. Ciérrala para que salga de los pendientes.
  closeQuestion: No se enviará ningún correo. Después podrás corregirla, pero ya no deshacerla.
  closed: Plantación cerrada
  seeDead: Ver los árboles por reponer
correction:
  title: Corregir esta plantación
  hint: Lo que cambies se aplica a todos sus árboles y queda en la bitácora.
  toldHint_one: Ya se avisó a 1 donante con los datos anteriores.
  toldHint_other: Ya se avisó a {{count}} donantes con los datos anteriores.
  toldMeanwhile: No se guardó, porque alguien envió los avisos mientras tenías esto abierto. Recarga la página para corregirlo y elegir si avisar de nuevo.
  cannotUndo: Alguien ya envió los avisos, así que no se puede deshacer. Recarga la página para corregirla.
  silently: No, solo corregir
  tell: Sí, enviar un correo
  mailed_one: Guardado. 1 correo va en camino.
  mailed_other: Guardado. {{count}} correos van en camino.
  notMailed: Guardado. No se envió ningún correo.
typed:
  positionHint: Escribe latitud y longitud, como 19.8102, -102.2915, o pega un enlace de un mapa. El público las ve redondeadas.
  invalid_position: Escribe latitud y longitud, como 19.8102, -102.2915
  link_without_position: Ese enlace no trae coordenadas. Ábrelo y copia la dirección completa, o las coordenadas
  far_from_project: Queda a más de {{km}} km del proyecto. Revisa el signo menos, y que la latitud vaya primero
  invalid_height: Escribe una altura, como 45 o 1.2 m
  unclear_height: Escribe su unidad, como 1.2 m o 120 cm
