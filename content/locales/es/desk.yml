title: Escritorio del equipo
retry: Reintentar
working: Un momento…
save: Guardar
saved: Guardado
deleted: Eliminado
deleteQuestion: Desaparecerá del sitio y no se podrá recuperar.
confirm: Sí, {{action}}
dismiss: No, volver
optional: (opcional)
choose: Elige…
yes: Sí
no: No
quoted: «{{text}}»
viewOnSite: Ver en el sitio
languages:
  es: Español
  en: Inglés
areas:
  today: Hoy
  planting: Plantar
  donations: Donativos
  inbox: Buzón
  publishing: Publicar
  settings: Más
tabs:
  today: Pendientes
  mail: Correos sin enviar
  plantings: Plantaciones
  trees: Árboles
  sheet: Subir hoja
  donations: Donativos
  batches: Códigos
  taxReceipts: Facturas
  history: Historial
  messages: Mensajes
  registrations: Registros
  articles: Artículos
  reports: Informes
  account: Mi cuenta
  personalData: Datos personales
  audit: Bitácora
session:
  intro: Plantaciones, donativos, mensajes y publicaciones. Solo para el equipo de la organización.
  signIn: Entrar
  signOut: Cerrar sesión
  signOutQuestion: Hay fotos sin enviar. Esperarán en este dispositivo hasta que alguien vuelva a entrar.
  signedInAs: Entraste como {{email}}.
  expired: 'Tu sesión terminó. Entra de nuevo y seguirás donde estabas: no se perdió nada.'
  repeat: Tu sesión había terminado y esto no se guardó. Pulsa el botón otra vez.
  forgotten: ¿Olvidaste tu contraseña? Pide una nueva a quien administra el sitio.
  needsScripts: El escritorio necesita JavaScript. Actívalo en tu navegador.
  changePassword: Cambiar contraseña
  passwordHint: Al menos {{min}} caracteres. Se cerrará tu sesión en otros dispositivos.
  passwordChanged: Contraseña cambiada
list:
  search: Buscar
  filters: Filtros
  all: Todos
  empty: Aún no hay nada aquí.
  noMatch: Nada coincide. Prueba con otra búsqueda u otro filtro.
  previous: Página anterior
  next: Página siguiente
  page: Página {{number}}
  export: Descargar lista (CSV)
  exporting: Preparando… {{rows}} filas
search:
  mail: Buscar por correo
  trees: Nombre del árbol o correo
  donations: Nombre, correo o folio
  batches: Buscar un lote
  codes: Código completo
  taxReceipts: Razón social, RFC o folio
  inbox: Nombre o correo
  titles: Buscar por título
  audit: Persona o asunto
today:
  newMessages: Mensajes nuevos
  treesToPlant: Árboles por plantar
  photosOwed: Fotos que debemos
  plantingsToNotify: Plantaciones por avisar
  taxReceipts: Facturas solicitadas
  failedMail: Correos sin enviar
  paymentsNeedingAttention: Pagos por revisar
  nothing: Nada pendiente
  sinceToday: Desde hace menos de un día
  since_one: Desde hace 1 día
  since_other: Desde hace {{count}} días
  year: Últimos doce meses
  moneyChart: Gráfica de ingresos por mes. Las cifras están en la tabla que sigue.
  treesChart: Gráfica de árboles donados y plantados por mes. Las cifras están en la tabla que sigue.
  table: Ver las cifras de cada mes
mail:
  intro: Si la dirección está mal escrita, corrígela en su donativo y el recibo saldrá de nuevo.
  organization: La organización
  failed: No se envió
  retrying: Reintentando
  retry: Enviar de nuevo
  retried: Se intentará de nuevo en un momento
  discard: Descartar
  discardQuestion: Este correo ya no se enviará.
  discarded: Correo descartado
  kinds:
    donation-receipt: Recibo de donativo
    donation-voucher: Ficha de pago
    donation-expired: Ficha vencida
    donation-refunded: Reembolso
    renewal-failed: Cobro mensual fallido
    monthly-cancelled: Donativo mensual cancelado
    gifts-link: Enlace a sus donativos
    tax-receipt-requested: Solicitud de factura
    message-notice: Aviso de mensaje
    registration-confirmation: Confirmación de registro
    registration-notice: Aviso de registro
planting:
  title: Plantación {{number}}
  status:
    reserved: Apartada
    planted: Falta avisar
    notified: Donantes avisados
  waiting: Esperan su turno
  waitingFor: para {{project}}
  waitingForAny: para cualquier proyecto
  noneWaiting: Todos los árboles están plantados o apartados.
  record: Registrar plantación
  recordIntro: Anota los árboles que ya plantaron. Todavía no se avisa a nadie.
  recordSubmit: Registrar
  recordDone_one: 1 árbol registrado
  recordDone_other: '{{count}} árboles registrados'
  reserve: Apartar para el campo
  reserveIntro: 'Hazlo antes de salir: tendrás etiquetas para imprimir y una hoja para llenar sin señal.'
  reserveSubmit: Apartar
  reserveDone_one: 1 árbol apartado
  reserveDone_other: '{{count}} árboles apartados'
  countHint: Se toman primero las reposiciones y luego los que más han esperado, entre los donados a este proyecto o a cualquiera. Si hay menos, se toman todos.
  beforeField: Antes de salir
  afterField: Al volver
  sheet: Descargar hoja para llenar
  uploadSheet: Subir la hoja llena
  plantAll: 'Sin hoja: mismos datos para todos'
  plantAllSubmit_one: Registrar 1 árbol
  plantAllSubmit_other: Registrar {{count}} árboles
  release: Liberar los árboles
  releaseQuestion: Volverán a esperar su turno y podrán ir a otra plantación. Desecha las etiquetas que hayas impreso.
  released: Árboles liberados
  notifyTitle: Avisar a los donantes
  notifyIntro: Hasta que avises puedes corregir o deshacer esta plantación.
  photosFirst_one: Falta 1 foto. Abre su árbol, más abajo, para añadirla.
  photosFirst_other: Faltan {{count}} fotos. Abre cada árbol, más abajo, para añadirlas.
  notify: Enviar los avisos
  notifyQuestion_one: Se enviará 1 correo. Después ya no podrás corregir ni deshacer esta plantación.
  notifyQuestion_other: Se enviarán {{count}} correos, uno por donante. Después ya no podrás corregir ni deshacer esta plantación.
  notified: Los avisos van en camino
  correct: Corregir o deshacer
  correctHint: Lo que cambies se aplica a todos sus árboles plantados.
  undo: Deshacer la plantación
  undoQuestion: Sus árboles volverán a estar sin plantar, sin fecha, especie ni lugar.
  photosLost_one: Su foto se borrará para siempre.
  photosLost_other: Sus {{count}} fotos se borrarán para siempre.
  undone: Plantación deshecha
tags:
  title: Etiquetas para imprimir
  intro: Recorta por la línea. El código lleva al donante a su árbol, y a ti, desde «Leer una etiqueta», a su foto. Se imprimen hasta {{max}} a la vez.
  print: Imprimir
  code: Código QR de {{id}}
  withPhoto: Con foto
tree:
  state:
    waiting: En espera
    reserved: Apartado
    planted: Plantado
    voided: Anulado
    photoOwed: Falta su foto
  scan: Leer una etiqueta
  scanAnother: Leer otra etiqueta
  unreadableTag: No se ve el código de una etiqueta. Acércate, evita los reflejos o escribe el ID.
  idHint: El de la etiqueta, un ID antiguo o el enlace al árbol.
  open: Abrir árbol
  notFound: No hay ningún árbol con este ID.
  checkId: 'Revisa el ID: parece que tiene un carácter equivocado.'
  take: Tomar foto
  retake: Tomar otra foto
  gallery: Elegir de la galería
  photoAlt: Foto del árbol {{id}}
  photoHint: Que se vean el árbol y su etiqueta. Puedes tomarla sin señal.
  photoUnsent: Foto por enviar. Puedes seguir con otro árbol.
  photoSent: Foto enviada.
  removePhoto: Quitar la foto
  removePhotoQuestion: El donante dejará de verla y no se podrá recuperar.
  photoRemoved: Foto quitada
  plant: Registrar como plantado
  correct: Corregir este árbol
  toPlanting: Ir a su plantación
  hideName: Ocultar su nombre en el sitio
  showName: Volver a mostrar su nombre
  nameHidden: Su nombre está oculto en el sitio.
unsent:
  count_one: 1 foto sin enviar.
  count_other: '{{count}} fotos sin enviar.'
  kept: Todo queda guardado en este dispositivo y se envía al volver la señal, con el escritorio abierto.
  notKept: 'Este navegador no permite guardar fotos: no cierres ni recargues la página.'
  send: Enviar ahora
  discard: Descartar la foto
  discardQuestion: Se borrará de este dispositivo sin enviarse.
import:
  planting:
    title: Subir hoja de plantación
    intro: Usa la hoja que descargaste al apartar los árboles. Verás cómo se leyó antes de guardar nada.
    unplanted: 'Sin fecha, quedan como están: {{trees}}.'
    next: Ir a avisar a los donantes
  history:
    title: Importar el historial
    intro: Carga donantes y árboles de años anteriores. Sus ID antiguos se podrán buscar en el sitio y no se envía ningún correo.
    unplanted: 'Sin fecha de plantación, quedarán en espera: {{trees}}.'
    next: Ver los árboles
  choose: Elegir archivo CSV
  template: Descargar plantilla
  hint: 'En Excel: Guardar como, CSV UTF-8. Hasta {{max}} filas por archivo. En las fechas, el día va primero: 30/08/2026.'
  changed_one: 'Todo en orden: se guardará 1 árbol.'
  changed_other: 'Todo en orden: se guardarán {{trees}} árboles.'
  nothingNew: Este archivo no cambia nada.
  unchanged: 'Ya estaban así: {{trees}}.'
  repeated: 'Quedan fuera, porque ya se importaron filas idénticas a las suyas: {{trees}}. Si son más árboles, ponle a cada uno su ID, o junta las filas iguales en una y escribe cuántos son en «Árboles».'
  ignored: 'Columnas que no se usan: {{columns}}.'
  problems_one: Hay 1 problema y no se guardó nada. Corrígelo en el archivo y elígelo de nuevo.
  problems_other: Hay {{count}} problemas y no se guardó nada. Corrígelos en el archivo y elígelo de nuevo.
  moreProblems: Aquí ves los primeros {{shown}}. La lista descargable los tiene todos.
  line: Fila {{line}}
  sample: Así se leyeron algunas filas. Revisa las fechas.
  days: Las plantaciones van del {{from}} al {{to}}.
  apply: Importar
  applied_one: 'Listo: se guardó 1 árbol.'
  applied_other: 'Listo: se guardaron {{trees}} árboles.'
sheetProblems:
  workbook: Es un libro de Excel o similar. Ábrelo y guárdalo como CSV UTF-8.
  not_text: Este archivo no es un CSV.
  too_large: El archivo pesa más de {{megabytes}} MB. Divídelo en varios.
  too_many_rows: Tiene más de {{rows}} filas. Divídelo en varios archivos.
  too_many_trees: Suma más de {{trees}} árboles. Divídelo en varios archivos.
  no_rows: No hay filas debajo de los encabezados.
  no_header: No se encontraron los encabezados. Usa los de la hoja o plantilla descargada.
  missing_column: Falta esta columna.
  duplicate_column: Esta columna aparece dos veces. Deja solo una.
  vague_column: Podrían ser árboles o pesos. Llama a la columna «Árboles» o «Monto», o quítala.
  other_currency: Los montos se importan como pesos mexicanos. Conviértelos y llama a la columna «Monto».
  broken_quotes: Hay unas comillas sin cerrar.
  extra_cells: Tiene más celdas que encabezados. Suele ser una coma dentro de un texto.
  required: Falta este dato.
  too_long: El texto es demasiado largo.
  garbled_text: Se perdieron letras al guardar. Guarda el archivo como CSV UTF-8.
  invalid_date: No es una fecha. Escríbela como 30/08/2026.
  month_first_date: Parece que el mes va primero. Pon el día primero y revisa las demás fechas.
  future_date: Esa fecha aún no llega.
  invalid_email: No es un correo válido.
  invalid_amount: No es un monto en pesos.
  invalid_count: Debe ser un número entero de árboles.
  invalid_donor_type: Escribe «persona» o «empresa».
  unknown_project: No hay un proyecto con ese nombre. Escríbelo como aparece en el sitio.
  invalid_id: 'Revisa el ID: tiene un carácter equivocado o la hoja lo convirtió en número.'
  id_with_count: Un ID nombra un solo árbol. Deja la cantidad en 1 o quita el ID.
  duplicate_id: Este árbol ya está en la fila {{otherLine}}.
  unknown_tree: No hay ningún árbol con este ID.
  tree_voided: Este árbol está anulado. Quita la fila.
  wrong_project: Este árbol se donó o se apartó para otro proyecto.
  already_notified: Ya se avisó a su donante con otros datos y no se puede cambiar. Quita la fila.
  old_id_taken: Ya hay un árbol con este ID antiguo y otros datos.
donation:
  nameless: Sin nombre
  usualStatuses: Todos menos sin pagar
  status:
    attention: Por revisar
    paid: Pagado
    waiting: Esperando el pago
    review: Pago inesperado
    refunded: Devuelto
    unpaid: Sin pagar
  kind:
    tree: Árboles
    photo: Árboles con foto
    single: Monto libre
    monthly: Mensual
  method:
    stripe: Tarjeta, OXXO o SPEI
    card: Tarjeta
    oxxo: OXXO
    spei: SPEI
    paypal: PayPal
    gift: Código de regalo
    offline: Fuera del sitio
    imported: Del historial
  subscription:
    active: Activo
    past_due: Con un cobro fallido
    cancelled: Cancelado
  attention:
    wrong_amount: Llegó un monto o una moneda distintos de lo pedido. Devuélvelo desde Stripe o PayPal, o habla con el donante.
    extra_payment: Este donativo se pagó más de una vez. Pregunta al donante si quiere un reembolso.
    late: El pago llegó cuando el donativo ya había vencido o se había reemplazado. Confirma que no sea un duplicado.
    disputed: El donante reclamó el cargo. Responde desde Stripe o PayPal.
    refund_failed: Un reembolso falló y el dinero sigue con nosotros. Escribe al donante.
    planted_trees_voided: Se devolvió el dinero de árboles ya plantados. Siguen registrados, pero ya no cuentan para el donante.
  attended: Marcar como revisado
  resend: Reenviar recibo
  resent: El recibo va en camino
  receipt: Recibo y certificado
  correct: Corregir nombre o correo
  emailHint: Si lo cambias, el recibo se envía al nuevo y el enlace anterior deja de funcionar.
  hideName: Ocultar nombre público
  showName: Mostrar nombre público
  nameHidden: Su nombre público está oculto en el sitio.
  cancel: Anular el donativo
  cancelQuestion: Solo si se registró por error. Sus árboles se anulan, no se avisa a nadie y no se puede deshacer.
  cancelled: Donativo anulado
gift:
  title: Registrar donativo
  intro: Una transferencia o el donativo de una empresa. Da árboles y certificado como cualquier otro.
  submit: Registrar
  done: Donativo registrado
  nameHint: De la persona o de la empresa.
  emailHint: Ahí llegan el recibo y el aviso de plantación.
  referenceHint: Por ejemplo, la clave de rastreo de la transferencia.
  amountHint: Planta un árbol por cada {{price}}.
  countHint: A {{price}} cada uno.
  namesHint: Un nombre por línea, a {{price}} cada árbol.
  longName: «{{name}}» tiene más de {{max}} caracteres
  manyNames: El máximo es de {{max}} nombres por donativo
  tooMuch: 'El máximo es de {{max}}: regístralo en varias partes'
  anyProject: Donde haga falta
  publicNameHint: Solo si pidió aparecer en la lista pública de donantes.
  person: Persona
  company: Empresa
codes:
  title: Códigos de regalo
  intro: Cada código tiene un saldo con el que alguien planta árboles en el sitio.
  batches: Lotes
  issue: Crear códigos
  issued: Códigos creados
  find: Consultar un código
  ofBatch: Códigos del lote
  handOut: 'Descarga la lista para repartirlos. Cuídala: quien tenga un código puede gastarlo.'
  labelHint: Para reconocerlo después, como «Fin de año, Empresa X».
  amountHint: En pesos.
  soldHint: Su pago cuenta como ingreso. Los árboles se plantan cuando se usan los códigos.
tax:
  intro: Emite el CFDI en tu sistema de facturación y adjunta aquí su PDF y su XML. Se guardan en privado y se envían al donante.
  requested: Por emitir
  issued: Enviada
  attach: Adjuntar factura
  replace: Reemplazar factura
  send: Guardar y enviar
  sent: La factura va en camino
  wrongKind: Uno de los archivos no es un PDF o un XML de verdad. Revisa que no estén al revés.
inbox:
  status:
    nuevo: Nuevo
    leido: Leído
    respondido: Respondido
    archivado: Archivado
  mark:
    nuevo: Marcar como nuevo
    leido: Ya lo leí
    respondido: Ya respondí
    archivado: Archivar
  marked: 'Mensaje marcado: {{status}}'
  reply: Responder
  whatsapp: WhatsApp
article:
  write: Escribir artículo
  resume: Seguir con el artículo sin guardar
  edit: Editar artículo
  published: Publicado
  draft: Borrador
  untitled: Sin título
  contentHint: 'Deja una línea en blanco entre párrafos. Usa ## Subtítulo, **negritas**, - lista y [texto](https://enlace).'
  excerptHint: Una o dos frases para la lista del blog.
  hashtagsHint: Separados por espacios.
  slugHint: El final de su enlace. Si la dejas vacía, se toma del título.
  publishHint: Sin marcar, es un borrador que solo ve el equipo.
  addCover: Añadir imagen
  changeCover: Cambiar imagen
  removeCover: Quitar imagen
  coverAlt: Imagen del artículo
  publish: Guardar y publicar
  saveDraft: Guardar borrador
  savedPublished: Artículo publicado
  savedDraft: Borrador guardado
  preview: Vista previa
  backToEditor: Seguir editando
  restored: Recuperamos los cambios que no habías guardado.
  kept: Hay cambios sin guardar. Se conservan en este dispositivo aunque cierres la página.
  notKept: Hay cambios sin guardar y este navegador no puede conservarlos. Guarda antes de salir.
  discard: Descartar mis cambios
  discardQuestion: Se perderá lo que escribiste desde la última vez que se guardó.
  overwrite: Guardar mi versión
  overwriteQuestion: Se perderán los cambios de la otra persona.
  delete: Eliminar el artículo
report:
  intro: Aparecen al momento en la página de Transparencia.
  add: Subir un informe
  publish: Publicar informe
  published: Informe publicado
  delete: Eliminar el informe
  wrongKind: Ese archivo no es un PDF, aunque lo diga su nombre.
personalData:
  intro: Para cuando alguien pide ver o borrar sus datos. Confirma antes que la petición viene de ese correo.
  held: 'Esto guardamos de {{email}}:'
  nothing: No guardamos nada de {{email}}.
  export: Descargar sus datos
  erase: Borrar sus datos
  eraseQuestion: 'Se borrará para siempre todo lo que identifica a {{email}}: nombre, teléfono, dedicatorias, mensajes, registros y correos. Los montos y los árboles se quedan, sin nombre. No se puede deshacer.'
  erased: Se borraron los datos de {{email}}.
  kinds:
    donations: Donativos
    payments: Pagos
    trees: Árboles
    taxReceipts: Facturas
    messages: Mensajes
    registrations: Registros
    mail: Correos
    auditLog: Entradas de la bitácora
audit:
  intro: Quién cambió qué, y cuándo.
  actions:
    staff_added: Alta en el equipo
    staff_reset: Contraseña restablecida
    staff_removed: Baja del equipo
    planting_reserved: Árboles apartados
    planting_recorded: Plantación registrada
    planting_corrected: Plantación corregida
    planting_undone: Plantación deshecha
    planting_released: Árboles liberados
    planting_notified: Donantes avisados
    planting_imported: Hoja importada
    history_imported: Historial importado
    tree_planted: Árbol registrado
    photo_set: Foto añadida
    photo_removed: Foto quitada
    tree_name_hidden: Nombre de árbol oculto
    tree_name_shown: Nombre de árbol visible
    gift_recorded: Donativo registrado
    gift_cancelled: Donativo anulado
    receipt_resent: Recibo reenviado
    donor_corrected: Donante corregido
    public_name_hidden: Nombre público oculto
    public_name_shown: Nombre público visible
    attention_cleared: Pago revisado
    gift_codes_issued: Códigos creados
    tax_receipt_attached: Factura adjuntada
    message_status_set: Mensaje marcado
    mail_retried: Correo reintentado
    mail_discarded: Correo descartado
    article_saved: Artículo guardado
    article_deleted: Artículo eliminado
    picture_added: Imagen subida
    report_added: Informe publicado
    report_deleted: Informe eliminado
    personal_data_exported: Datos personales descargados
    personal_data_erased: Datos personales borrados
problems:
  required: Falta este dato
  tooLong: El máximo es de {{max}} caracteres
  email: Escribe un correo como ana@example.org
  shortPassword: Usa al menos {{max}} caracteres
  year: Revisa el año
  future: Esa fecha aún no llega
  past: Esa fecha ya pasó
  count: Escribe un número entero entre 1 y {{max}}
  amount: Escribe un monto en pesos enteros, sin centavos
  fileTooLarge: El archivo pesa más de {{max}} MB
  notAPicture: Este archivo no es una foto que el navegador pueda abrir. Usa JPEG o PNG.
errors:
  unreachable: 'No hay conexión con el servidor. No se perdió nada: inténtalo de nuevo cuando tengas señal.'
  session_expired: Tu sesión terminó. Entra de nuevo.
  not_staff: Esta cuenta no tiene acceso al escritorio. Habla con quien administra el sitio.
  wrong_credentials: El correo o la contraseña no coinciden.
  weak_password: Elige una contraseña más larga y distinta de la anterior.
  rate_limited: Demasiados intentos. Espera unos minutos.
  not_found: No lo encontramos. Puede que alguien lo haya eliminado.
  invalid: Algún dato no es válido. Revísalos e inténtalo de nuevo.
  future_date: Esa fecha aún no llega.
  too_large: Es demasiado de una sola vez. Divídelo en partes.
  wrong_file_kind: El archivo no es del tipo que se pide.
  no_trees_waiting: No hay árboles esperando que puedan ir a este proyecto.
  already_notified: Ya se avisó a los donantes, así que no se puede cambiar.
  not_planted: Primero hay que registrarlo como plantado o apartarlo.
  already_planted: Ya tiene árboles plantados. Deshaz primero la plantación.
  wrong_project: Este árbol se donó o se apartó para otro proyecto.
  tree_voided: Este árbol está anulado.
  import_refused: Algo cambió desde la vista previa y no se guardó nada. Elige el archivo de nuevo para ver qué fue.
  no_email: Este donativo no tiene correo. Añádelo primero.
  not_paid: Este pago no está vigente, así que no tiene recibo.
  not_cancellable: Este donativo no se anula aquí. Reembólsalo desde Stripe o PayPal.
  saved_before_edit: Un intento anterior sí se guardó, sin tus últimos cambios. Búscalo en la lista y corrígelo o deshazlo ahí.
  slug_taken: Otro artículo ya usa esa dirección. Escribe una distinta en «Dirección».
  changed_meanwhile: Alguien más guardó este artículo mientras lo editabas. Abajo puedes guardar tu versión o descartarla.
  has_subscription: Tiene un donativo mensual activo. Cancélalo primero desde su recibo, en Donativos.
  is_staff: Ese correo es de alguien del equipo. Primero hay que darle de baja.
fields:
  action: Acción
  actor: Quién
  amount: Monto
  attempts: Intentos
  author: Autor
  authorTitle: Cargo del autor
  balance: Saldo
  batchLabel: Nombre del lote
  code: Código
  codeAmount: Valor de cada uno
  codeCount: Número de códigos
  column: Columna
  confirmationId: Folio
  content: Texto
  createdAt: Fecha
  dedication: Dedicatoria
  details: Detalles
  donatedOn: Fecha del donativo
  donor: Donante
  donorType: Aparece como
  email: Correo
  excerpt: Resumen
  expiresOn: Último día de uso
  firstName: Nombre
  from: Desde
  hashtags: Hashtags
  income: Ingresos
  isPublished: Visible en el sitio
  isSold: Alguien pagó por ellos
  issuedAt: Enviada el
  kind: Tipo
  language: Idioma
  lastError: Respuesta del servicio
  lastName: Apellidos
  legalName: Razón social
  line: Fila
  message: Mensaje
  method: Forma de pago
  month: Mes
  newPassword: Contraseña nueva
  notifiedAt: Fecha del aviso
  number: Número
  oldId: ID antiguo
  paidAt: Fecha de pago
  password: Contraseña
  pdf: Archivo PDF
  phone: Teléfono
  photo: Foto
  photosOwed: Fotos que faltan
  place: Lugar
  plantedOn: Fecha de plantación
  postalCode: Código postal
  problem: Problema
  project: Proyecto
  providerId: ID en Stripe o PayPal
  publicName: Nombre público
  publishedOn: Fecha de publicación
  received: Recibido en total
  receivedOn: Fecha en que llegó
  reference: Referencia
  refunded: Devuelto
  regime: Régimen fiscal
  requestedAt: Solicitada el
  rfc: RFC
  slug: Dirección
  species: Especie
  status: Estado
  subject: Asunto
  subscription: Cobro mensual
  subtitle: Subtítulo
  team: Equipo
  title: Título
  titleEn: Título en inglés
  to: Hasta
  treeCount: Cuántos árboles
  treeId: ID del árbol
  treeName: Nombre del árbol
  treeNames: Nombres de los árboles
  trees: Árboles
  treesDonated: Árboles donados
  treesPlanted: Árboles plantados
  use: Uso del CFDI
  value: Valor
  withPhoto: Incluye foto
  xml: Archivo XML
