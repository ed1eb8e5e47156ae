title: Campo
intro: Descarga una plantación antes de salir y trabaja todo el día sin señal.
batchTitle: Plantación {{number}}
notice:
  waiting_one: 1 registro por enviar.
  waiting_other: '{{count}} registros por enviar.'
  sending_one: Enviando 1 registro…
  sending_other: Enviando {{count}} registros…
  refused_one: 1 registro rechazado.
  refused_other: '{{count}} registros rechazados.'
  held_one: 1 registro llegó y se pasó a la oficina.
  held_other: '{{count}} registros llegaron y se pasaron a la oficina.'
  foreign_one: 1 registro de otra persona espera a que ella entre en este teléfono.
  foreign_other: '{{count}} registros de otras personas esperan a que ellas entren en este teléfono.'
  kept: El envío sigue solo al volver la señal, con el escritorio abierto.
  serverFailed: El servidor falló al recibir alguno. No se perdió nada, y el escritorio sigue intentando mientras esté abierto.
  notKept: El teléfono no pudo guardar todo. No cierres ni recargues la página hasta que se envíe, y libera espacio si puedes.
  see: Ver envíos
batches:
  history: Ver lo que registraste en este teléfono
  open: Abrir la plantación {{number}}
  onPhone: En este teléfono
  onServer: Para descargar
  search: Número o proyecto
  noSignal: Con señal verás aquí las demás plantaciones.
  noneGiven: No hay más plantaciones para ti. La oficina te las asigna.
  noMatch: No hay más plantaciones con esa búsqueda.
  take: Llevar sin señal
  taking: Descargando… {{done}} de {{total}} árboles
  update: Actualizar
  remove: Quitar
  removeQuestion: Se quitará de este teléfono y necesitarás señal para volver a descargarla. Tus registros por enviar no se borran.
  ready: Lista sin señal
  preparing: Preparando…
  notReady: Aún necesita señal
  since: Copia del {{when}}
  noShell: Los árboles ya están aquí, pero el escritorio todavía no puede abrirse sin señal. No cierres esta página.
  prepare: Intentar de nuevo
  notKept: El teléfono no pudo guardar esta plantación. Sirve mientras no cierres la página.
  gone: Esta plantación ya no está a tu cargo. Lo que registres lo revisará la oficina.
  notOnPhone: Esta plantación no está en el teléfono. Descárgala cuando tengas señal.
  progress: '{{done}} de {{total}} plantados'
install:
  title: Pon el escritorio en tu pantalla de inicio
  why: Se abre como una aplicación, y el teléfono cuida mejor lo que guardas.
  button: Instalar
  android: En Android, abre el menú del navegador y elige «Instalar aplicación» o «Agregar a la pantalla principal».
  iphone: En iPhone, toca Compartir en Safari y luego «Agregar a inicio». Entra y descarga las plantaciones desde ese icono, porque no comparte nada con Safari.
room:
  unreadable: No se pudo leer lo guardado en este teléfono. Cierra el escritorio y ábrelo de nuevo; si sigue igual, revisa que el navegador permita guardar datos.
  low: Queda espacio para unas {{photos}} fotos. Envía lo pendiente o libera espacio.
  notLasting: El navegador podría borrar lo guardado si el teléfono se llena. Instala el escritorio y envía tu trabajo en cuanto tengas señal.
batch:
  plant: Plantar
  visit: Visitar
  count: Contar
  trees: Árboles
  search: Busca por ID o nombre
  more: Ver más (quedan {{count}})
  noMatch: Ningún árbol de esta plantación coincide.
  empty: Esta plantación no tiene árboles con etiqueta.
  toReplace: 'Por reemplazar: {{count}}'
  seenToday: 'Visitados hoy: {{count}}'
  survival: 'Último recuento: {{alive}} vivos de {{lookedAt}}, el {{day}}'
needs:
  plant: Por plantar
  replace: Por reemplazar
  photo: Falta su foto
  replaced: Reemplazado
  planted: Plantado
  alive: Vivo
  not_found: No encontrado
  refused: Rechazado
  unsent: por enviar
conditions:
  alive: Vivo
  dead: Muerto
  not_found: No encontrado
kinds:
  plant: Plantación
  replace: Reemplazo
  visit: Visita
  count: Conteo
work:
  today: Hoy
  allPlanted: No quedan árboles por plantar.
  allVisited: No quedan árboles por visitar.
  visited: '{{done}} de {{total}} visitados'
  back: Volver a la plantación
  allSent: Todo enviado
  waiting: '{{count}} por enviar'
  sending: Enviando {{count}}…
  refused_one: 1 rechazado
  refused_other: '{{count}} rechazados'
  held: '{{count}} a la oficina'
  change: Cambiar
  details: ¿Qué vas a plantar?
  day: ¿De qué día son las visitas?
  detailsHint: Se repite en cada árbol hasta que lo cambies.
  newDay: Es otro día, así que la fecha cambió a hoy. Revisa la especie y el lugar.
  go: Continuar
  cancel: Cancelar
  saved: Guardado
  savedUnkept: Solo en esta página
  undo: Deshacer
  undone: Se deshizo el registro de {{tree}}.
  undoneUnsure: Se quitó del teléfono el registro de {{tree}}, pero un intento de envío quedó sin respuesta. Pide a la oficina que revise si llegó.
  tooLate: Ese registro ya salió del teléfono. Pide a la oficina que lo corrija.
tag:
  partial: Eso no es un ID completo. Elige el árbol de la lista.
  aim: Apunta a la etiqueta del árbol
  opening: Abriendo la cámara…
  asleep: La cámara descansa para ahorrar batería.
  refused: No hay permiso para usar la cámara en vivo. Fotografía la etiqueta o escribe su ID.
  missing: No se pudo abrir la cámara en vivo. Fotografía la etiqueta o escribe su ID.
  scan: Escanear etiqueta
  photograph: Foto de la etiqueta
  type: Escribir o elegir
  label: ID o nombre del árbol
  open: Abrir
  backToCamera: Volver a la cámara
  unreadable: Eso no es el ID de un árbol de esta plantación. Revisa cada carácter.
  elsewhere: '{{tree}} no es de esta plantación. Aparta su etiqueta y avisa a la oficina.'
  inOther: '{{tree}} es de la plantación {{number}}, que también está en este teléfono.'
  goToOther: Ir a la plantación {{number}}
  planted: '{{tree}} ya se registró como plantado el {{day}}.'
  unplanted: '{{tree}} todavía no está plantado.'
  visited: '{{tree}} ya tiene una visita de ese día.'
  dead: '{{tree}} se registró como muerto.'
  replaced: '{{tree}} ya fue reemplazado. Su nuevo arbolito se visita en la plantación de reemplazos.'
  beforePlanting: '{{tree}} se plantó el {{day}}, después de la fecha que elegiste. Cambia la fecha.'
  offer:
    plant: Plantarlo
    replace: Plantar su reemplazo
    visit: Registrar una visita
record:
  photoHint: Que se vean el árbol y su etiqueta.
  found: ¿Cómo está?
  chooseCondition: Elige cómo está el árbol.
  height: Altura en cm
  badHeight: Escribe la altura en centímetros, como 45.
  leftOver: Dejaste este registro a medias otro día. Se guardará con fecha del {{day}}.
  photoOwed: Su donante espera una foto.
  photoLost: No se pudo leer la foto. Toma otra.
  retake: Otra foto
  save: Guardar y seguir
  saveWithout: Guardar sin foto
  close: Cancelar este árbol
  closeQuestion: ¿Descartar la foto y este registro?
  closeYes: Sí, descartar
  closeNo: No, seguir
position:
  good: Ubicación ±{{metres}} m
  unknown: Ubicación tomada
  poor: Ubicación imprecisa, ±{{metres}} m. Espera a cielo abierto.
  far: Ubicación a {{kilometres}} km del proyecto. Omítela si no estás junto al árbol.
  searching: Buscando la ubicación… Puedes guardar sin ella.
  refused: Sin permiso de ubicación. Se guarda sin ella.
  missed: No hubo ubicación al tomar la foto. Toma otra o guarda sin ella.
  off: Se guarda sin ubicación.
  omit: Omitir
  use: Usar
count:
  title: Contar la plantación {{number}}
  intro: Recorre la plantación, o una parte, y suma cada árbol que revises.
  alive: Vivos
  lost: Muertos o no encontrados
  leaveOut_one: No cuentes 1 árbol cuya muerte ya está registrada, ni su reemplazo si lo tiene.
  leaveOut_other: No cuentes los {{count}} árboles cuya muerte ya está registrada, ni sus reemplazos.
  addAlive: Un vivo más
  addLost: Un muerto o no encontrado más
  total: '{{alive}} vivos de {{lookedAt}} revisados'
  notANumber: Escribe un número entero.
  nothing: Cuenta al menos un árbol.
  tooMany: La plantación tiene {{max}} árboles por contar, y contaste más.
  addPhoto: Foto del lugar
  photoAlt: Foto {{number}} del lugar
  removePhoto: Quitar la foto {{number}}
  save: Guardar el conteo
  saved: Conteo guardado en este teléfono
  savedUnkept: El conteo está solo en esta página. No la cierres.
  oldDay: Este conteo tiene fecha del {{day}}.
queue:
  discarded: Registro descartado
  title: Envíos
  intro: Lo que registraste en este teléfono. Se envía solo, del más antiguo al más nuevo.
  empty: No hay nada por enviar.
  groups:
    refused: Rechazados
    held: Pasaron a la oficina
    foreign: De otras personas
    waiting: Por enviar
    sent: Enviados
  status:
    waiting: Por enviar
    sending: Enviando…
    refused: Rechazado
    sent: Enviado
    held: Pasó a la oficina
  photos_one: 1 foto
  photos_other: '{{count}} fotos'
  behind: Espera a que se envíe un registro anterior de este árbol.
  serverFailed: El servidor falló al recibirlo. El escritorio sigue intentando y los demás registros continúan. Si sigue así, avisa a la oficina.
  beforeEdit: Este registro ya había llegado, sin los cambios o las fotos que agregaste después. Pide a la oficina que haga esos cambios.
  lostPhoto: Se envió sin su foto, que ya no estaba en el teléfono.
  madeBy: Lo registró {{member}}.
  sendBare: Enviar sin foto
  sendBareQuestion: La foto se borrará del teléfono y el resto del registro se enviará.
  refusals:
    photo: Su foto no se pudo leer o el servidor no la aceptó. Reintenta, o envía el registro sin ella.
    forbidden: Esta plantación ya no está a tu cargo. Pide a la oficina que te la asigne y reintenta.
    not_found: La oficina ya no tiene ese árbol o esa plantación. Habla con ella antes de descartarlo.
  heldBecause:
    already_planted: Alguien más ya había registrado este árbol como plantado.
    visits_disagree: Otra persona lo visitó ese día y anotó algo distinto.
    tree_voided: Su donativo se reembolsó mientras tanto.
    batch_changed: La plantación cambió mientras estabas sin señal.
    tree_changed: El árbol cambió mientras estabas sin señal.
  heldSafe: Tu registro llegó completo y no tienes que hacer nada.
  understood: Entendido
  retry: Reintentar
  retryAll: Reintentar todos
  correct: Corregir
  saveCorrection: Guardar y enviar
  discard: Descartar
  discardQuestion: Este registro y sus fotos se borrarán del teléfono sin enviarse. No se puede deshacer.
  discardUnsure: Este registro y sus fotos se borrarán del teléfono. Un intento de envío quedó sin respuesta, así que puede que ya esté en la oficina.
  adopt: Enviarlos a mi nombre
  adoptQuestion: Quedarán registrados como tuyos. Hazlo solo si quien los hizo ya no puede entrar en este teléfono.
