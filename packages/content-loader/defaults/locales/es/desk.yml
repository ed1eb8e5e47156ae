edit:
  refused: No se guardó, porque alguien más cambió lo mismo mientras tenías esto abierto.
  nowSays: Alguien cambió «{{field}}» a «{{text}}». Si guardas, quedará lo que escribiste tú.
  nowBlank: Alguien dejó «{{field}}» en blanco. Si guardas, quedará lo que escribiste tú.
  stale: No se guardó, porque esto cambió mientras lo tenías abierto. Ahora ves cómo está.
donation:
  ofForest: Solo los del bosque «{{title}}».
  status:
    cancelled: Anulado
    chargeFailed: Cobro fallido
    overdue: Cobro atrasado
    ended: Mensual terminado
    failing: Cobro fallido o atrasado
    refundedOrCancelled: Devuelto o anulado
  paidAfterErasure: Los datos de este donante se borraron, así que no recibió ningún recibo. Si no debía cobrarse, devuélvelo.
  refundReachedTrees: Una devolución o una anulación alcanzó árboles ya plantados, o ya pagados con el código de un regalo.
  plantedVoided: Se anularon árboles ya plantados. Siguen registrados, pero ya no cuentan para el donante.
  wasErased: Los datos de este donante se borraron.
  unpaidAndErased: Nadie pagó este intento, y sus datos personales ya se borraron, a petición o al cumplirse el plazo de conservación.
  cancelImportedQuestion: Sus árboles se anulan y podrás importar sus filas de nuevo. Si alguno se plantó desde el escritorio, escribe su fecha de plantación en el archivo, o volverá a la espera.
  codesInUse: Sus códigos ya pagaron donativos. Anula primero esos donativos, o cancela solo los códigos desde su lote.
  cancelCodeQuestion: Sus árboles se anulan y el código recupera su saldo. No se avisa a nadie y no se puede deshacer.
  shortTransfer: La transferencia no alcanza. Llegaron {{amount}}, que esperan en el saldo del donante en Stripe. Pídele que envíe el resto a la misma CLABE.
  leftInBalance: Quedaron {{amount}} de su transferencia en el saldo del donante en Stripe. Devuélvelos desde Stripe o habla con el donante.
gift:
  correct: Corregir monto, fecha o proyecto
  correctHint: Sus árboles se ajustan al nuevo monto y el donante recibe el recibo corregido. Los que ya están apartados o plantados no cambian de proyecto.
  saveCorrection: Guardar la corrección
income:
  title: Registrar otro ingreso
  intro: El cobro de un evento, una subvención u otro dinero que no compra árboles. Entra en los libros, y no se envía recibo ni certificado.
  submit: Registrar
  done: Ingreso registrado
  kinds:
    event: Evento
    grant: Subvención
    other: Otro ingreso
  gift: Donativo que planta árboles
  conceptHint: Por ejemplo, «Jornada de reforestación de Tostadores del Cerro».
  emailHint: Solo se usa si pides su factura.
  noProject: Ninguno
  notAGift: ¿Es el cobro de un evento o una subvención? Regístralo como otro ingreso
  turn: No es un donativo de árboles
  turnHint: Elige qué fue. Sus árboles se anulan, el dinero se queda en su mes y no se avisa a nadie. Se puede deshacer.
  turnBack: Corregir el tipo o el concepto
  turnBackHint: Si en realidad es un donativo, planta un árbol por cada {{price}}. No se avisa a nadie.
  saveClass: Guardar el tipo
  cancel: Anular el ingreso
  cancelQuestion: Solo si se registró por error. Sale de los libros de su mes y no se puede deshacer.
  cancelled: Ingreso anulado
  unknownFee: Aún no se conoce
  listHint: Aquí cada donativo es una fila, con la fecha en que empezó. El dinero de un mes, con renovaciones y devoluciones, está en Libros.
present:
  kind: Regalo (código)
  code: Ver su código
  receipt: Recibo y envío
  delivery:
    unpaid: Espera el pago
    scheduled: Saldrá el {{date}}
    sending: En camino
    sent: Enviado el {{date}}
    failed: No se pudo entregar
    stopped: No se enviará
    erased: Destinatario borrado
  overdrawn: La devolución alcanzó dinero que el código de este regalo ya había gastado. Sus árboles se quedan. Si no deben quedarse, anula los donativos que pagó.
  shortfall: El código gastó {{amount}} que luego se devolvieron a quien lo compró.
  repayment: Para dinero que ya devolvieron ustedes, en efectivo o por transferencia. Se descuenta del saldo del código y se avisa a quien lo compró.
  erasure: Los códigos de sus regalos conservan el saldo. Un regalo pendiente que compró sale sin su nombre ni sus palabras, y uno que iba a recibir ya no sale.
repayment:
  record: Registrar una devolución hecha a mano
  correct: Corregir la devolución
  intro: Para dinero que ya devolvieron ustedes, en efectivo o por transferencia. Se anulan los árboles que ya no alcance a pagar y se avisa al donante.
  hint: Hasta {{max}}.
  undoHint: El total devuelto, hasta {{max}}. Déjalo vacío si fue un error, y sus árboles vuelven.
  save: Guardar la devolución
codes:
  keepPrices: 'Los códigos conservan los precios de hoy: {{tree}} por árbol y {{photo}} con foto.'
  cancel: Cancelar los códigos
  cancelQuestion: Dejarán de funcionar ahora mismo. Lo que ya pagaron se queda, y podrás reactivarlos.
  cancelSoldQuestion: Dejarán de funcionar ahora mismo, y podrás reactivarlos. Alguien pagó por ellos, así que crea un lote sin costo con el saldo que les queda.
  cancelled: Códigos cancelados
  cancelledBadge: Cancelado
  areCancelled: Estos códigos están cancelados y no pagan nada.
  restore: Reactivar los códigos
  restored: Códigos reactivados
  theirGifts: Donativos pagados con ellos
  theirSale: Pago de su compra
  onlyTheirGifts: Solo los que se pagaron con los códigos de un lote.
registration:
  nextEdition: Próxima, por anunciar
  fromWaitingList: De la lista de espera
  correct: Corregir o eliminar
  emailHint: Si lo cambias, la confirmación se envía al nuevo.
  shortName: Escribe al menos {{min}} caracteres
  badPhone: Escribe un teléfono de al menos {{min}} dígitos
  delete: Eliminar el registro
  deleteQuestion: No se avisa a nadie y no se podrá recuperar.
report:
  correct: Corregir título o fecha
  hide: Ocultar del sitio
  show: Volver a mostrar
  hidden: Oculto
  nowHidden: Informe oculto
audit:
  blank: (en blanco)
  search: Correo del equipo, folio o ID
  became: pasó a ser
  actions:
    forest_added: Bosque creado
    forest_corrected: Bosque editado
    forest_closed: Bosque cerrado
    forest_reopened: Bosque reabierto
    forest_hidden: Bosque oculto
    retention_applied: Datos antiguos borrados
    forest_shown: Bosque visible de nuevo
    forest_approved: Bosque aprobado
    forest_approval_withdrawn: Aprobación de un bosque retirada
    forest_left_unlisted: Bosque dejado fuera de la lista
    income_recorded: Otro ingreso registrado
    income_classified: Tipo de ingreso cambiado
    gift_moved: Donativo cambiado de bosque
    planting_credited: Bosque de una plantación cambiado
    gift_codes_mailed: Códigos enviados por correo
    code_recipient_corrected: Destinatario de un código corregido
    consent_withdrawn: Baja de la lista de novedades
    gift_corrected: Donativo corregido
    repayment_set: Devolución registrada
    gift_codes_cancelled: Códigos cancelados
    gift_codes_restored: Códigos reactivados
    registration_corrected: Registro corregido
    registration_deleted: Registro eliminado
    report_corrected: Informe corregido
    tax_receipt_resent: Factura reenviada
    tax_receipt_cancelled: Factura cancelada
    tax_request_made: Factura solicitada por el equipo
    tax_request_corrected: Datos fiscales corregidos
    tax_request_withdrawn: Solicitud de factura retirada
    tax_renewals_stopped: Factura mensual detenida
    outside_invoice_recorded: Factura global o externa registrada
    outside_invoice_undone: Registro de factura global o externa deshecho
    tax_receipt_detached: Factura quitada de su pago
    member_invited: Invitación al equipo
    member_role_changed: Rol cambiado
    invitation_withdrawn: Invitación retirada
    news_sent: Noticias enviadas
    batch_given: Lote asignado
    batch_taken: Lote retirado
    tree_corrected: Árbol corregido
    visit_recorded: Visita registrada
    visit_withdrawn: Visita retirada
    visit_restored: Visita restaurada
    count_recorded: Conteo registrado
    count_withdrawn: Conteo retirado
    count_restored: Conteo restaurado
    tree_requeued: Árbol devuelto a la fila
    record_held: Registro retenido
    record_decided: Registro decidido
    visits_imported: Visitas importadas
    tree_undone: Plantación de un árbol deshecha
problems:
  exactAmount: Escribe un monto en pesos, como 35,010.50
  countOrNone: Escribe un número entero entre 0 y {{max}}
  manyFiles: Elige hasta {{max}} archivos
errors:
  not_agreed_price: El precio acordado de este bosque cambió, así que no guardamos nada. Revisa el precio y los árboles, e inténtalo de nuevo.
  too_few_codes: Ya no quedan códigos libres para todos, así que no enviamos ninguno. Revisa la lista de nuevo.
  code_used: Este código ya se usó, así que su correo no se puede cambiar. Envía otro código del lote a la dirección correcta.
  code_ended: Este código venció o está cancelado.
  already_mailed: Ese correo ya tiene un código de este lote.
  sale_cancelled: La compra de estos códigos se anuló, así que no se pueden reactivar.
  not_correctable: Solo se corrigen así los donativos que registró el equipo y que no están anulados.
  not_repayable: Este pago no se devuelve a mano. Si fue con tarjeta o PayPal, reembólsalo desde ahí.
  more_than_paid: Lo devuelto no puede ser más que lo pagado.
  before_payment: La devolución no puede ser anterior al pago.
  needs_email: Este donativo todavía puede cobrarse, y sin correo el donante no se enteraría ni podría cancelarlo. Escribe otro correo, o cancélalo primero desde su recibo.
  erased_meanwhile: No se guardó, porque los datos de este donante se borraron mientras tenías esto abierto.
  mail_outdated: Este correo ya no se puede enviar tal cual, porque su enlace venció, la dirección se corrigió o su texto se borró. Descártalo y, si aún hace falta, envía uno nuevo desde su donativo, su código o su invitación, o pide a la persona que solicite otro enlace.
  before_donation: Esa fecha es anterior a la donación del árbol. Revisa el día y el mes.
  cfdi_wrong_rfc: El XML es de una factura para otro RFC.
  cfdi_wrong_total: El XML es de una factura por otro monto.
  cfdi_not_income: El XML no es de una factura de ingreso. Puede que sea una nota de crédito o un complemento de pago.
  cfdi_in_use: Esa factura ya está adjunta a otro pago.
  unreadable_answer: 'El servidor respondió, pero esta página no puede leer la respuesta. Si estabas haciendo un cambio, puede que ya esté guardado: recarga la página y revísalo antes de repetirlo.'
  forbidden: Tu rol no permite hacer esto. Pídeselo a la oficina.
  before_planting: Esa fecha es anterior a la plantación.
  more_than_planted: La plantación no tiene tantos árboles.
  not_dead: En su última visita este árbol no se registró como muerto.
  already_replaced: Ya se plantó su reemplazo. Deshaz primero esa plantación.
  already_decided: Alguien del equipo ya decidió sobre este registro.
  has_visits: Tiene visitas o conteos. Retíralos primero.
  last_admin: Es la única persona de administración. Dale primero ese rol a alguien más.
  already_member: Ese correo ya es de alguien del equipo. Búscalo en la lista para cambiar su rol o darle de baja.
  link_expired: Este enlace ya se usó o ya venció.
  link_in_use: Ya hay un intento en curso con este enlace. Espera un minuto e inténtalo de nuevo.
  after_visit: Con esa fecha, la plantación quedaría después de una de sus visitas o conteos.
  before_death: Esa fecha es anterior al día en que se encontró muerto el árbol al que reemplaza.
fields:
  movement: Movimiento
  gross: Bruto
  fee: Comisión
  net: Neto
  currency: Moneda
  foreignGross: Bruto en otra moneda
  foreignFee: Comisión en otra moneda
  isDayGuessed: Fecha estimada
  paymentNumber: Número de pago
  lacks: Por aclarar
  purpose: Destino
  concept: Concepto
  taxReceipt: Factura
  presentFor: Regalo para
  presentDelivery: Envío del regalo
  takenBack: Retirado por devolución
  arrivesOn: Fecha de llegada
  bankReference: Referencia del banco
  descriptor: Texto en el banco
  payoutId: ID del depósito
  balanceTransactionId: ID en el saldo de Stripe
  match: Conciliación
  lineCount: Líneas
  unmatchedLines: No coinciden
  difference: Diferencia sin explicar
  goal: Meta de árboles
  endsOn: Último día
  story: Historia
  storyEn: Historia en inglés
  picture: Imagen
  ownPicture: Foto propia
  logo: Logotipo
  agreedPrice: Precio acordado por árbol
  isListed: En la lista de bosques
  isFeatured: Campaña destacada
  owner: Lo abrió
  utmSource: Fuente
  utmMedium: Medio
  utmCampaign: Campaña del enlace
  referringSite: Sitio de origen
  sender: Remitente
  delivery: Envío
  mailedCodes: Con destinatario
  listSource: La lista
  addresses: Correos
  listFile: Archivo
  confirmedAt: Confirmó el
  tickedIn: Lo pidió en
  noticeVersion: Versión del aviso
  forest: Bosque
  edition: Edición
  codeTreePrice: Precio por árbol
  codePhotoPrice: Precio con foto
  fullName: Nombre completo
  isCancelled: Cancelado
  isHidden: Oculto
  repaid: Monto devuelto
  repaidOn: Fecha de la devolución
  spent: Gastado
  otherNames: Otros nombres
  firstGift: Primer donativo
  lastGift: Último donativo
  given: Donado en total
  paidWithCodes: Pagado con códigos
  otherIncome: Otros ingresos
  monthlyAmount: Monto al mes
  givingSince: Da desde
  lastPayment: Último pago
  paymentsMade: Pagos hechos
  failingSince: Falla desde
  endedOn: Terminó el
  giftCount: Donativos
  attachedAt: Adjuntada el
  invoicedAmount: Monto facturado
  cfdiId: Folio fiscal
  taxDetails: Datos fiscales
  coversRenewals: Usar estos datos también en los próximos pagos
  tellsDonor: Avisar al donante por correo
  nature: Tipo de ingreso
  paymentCount: Pagos
  satPaymentForm: Forma de pago (SAT)
  satPaymentMethod: Método de pago (SAT)
  invoiceNotes: Notas
  centre: Centro de la plantación
  position: Coordenadas
  accuracy: Precisión (m)
  heightCm: Altura en cm
  plantedHeight: Altura al plantarlo, en cm
  condition: Condición
  seenOn: Última visita
  withoutDonor: Árboles sin donante
  extraCount: Plantados de más, sin donante
  replacements: Reposiciones
  deadCount: Hallados muertos
  survival: Supervivencia
  lookedAt: Árboles revisados
  alive: Árboles vivos
  countedOn: Fecha del conteo
  visitedOn: Fecha de la visita
  photos: Fotos
  tellAgain: ¿Avisar de la corrección?
  dueOn: Toca desde el
  ageInMonths: Meses de plantada
  foundDeadOn: Hallado muerto el
  toldAt: Se avisó el
  recordedBy: Lo registró
  arrivedAt: Llegó el
  decision: Decisión
  planting: Plantación
  member: Integrante
  mailed: Correos enviados
  prunedCheckouts: Intentos sin pagar
  prunedMail: Textos de correos
  prunedMessages: Mensajes
  role: Rol
  memberSince: En el equipo desde
  lastSignIn: Última entrada
  invitedOn: Se invitó el
  linkExpires: Vencimiento
  mailLanguage: Idioma del correo
  deaths: Plantas que murieron
  workedOn: Fecha
  aliveTrees: Vivos
  lostTrees: Muertos o no encontrados
  visits: Visitas
  withDonor: Árboles con donante
  detailed: Con ubicación o altura nueva
today:
  forestsToReview: Bosques por aprobar
  refusing_one: 'El sitio rechazó 1 intento de {{what}} por un límite que comparten todos los visitantes ({{since}}). Si sigue pasando, avisa a quien administra el sitio.'
  refusing_other: 'El sitio rechazó {{count}} intentos de {{what}} por un límite que comparten todos los visitantes (desde el {{since}}). Si sigue pasando, avisa a quien administra el sitio.'
  quota_one: 1 correo espera a que haya lugar en el cupo diario del servicio de correo. Saldrá solo, y los recibos no esperan.
  quota_other: '{{count}} correos esperan a que haya lugar en el cupo diario del servicio de correo. Saldrán solos, y los recibos no esperan.'
  limited:
    unpaid-checkouts: donar con tarjeta o PayPal
    wrong-gift-codes: usar un código de regalo
    messages: enviar un mensaje
    registrations: registrarse
    forests: abrir un bosque
    forest-links: pedir el enlace a su bosque
    forest-reports: descargar un informe de impacto
    gifts-links: pedir el enlace a sus donativos
    tax-receipts: solicitar una factura
    password-links: pedir una contraseña nueva
  taxReceiptsToCancel: Facturas por cancelar
article:
  sameSlugHint: Ponle la misma a su traducción, para que el cambio de idioma las una.
  tooDeep: El texto tiene más de {{max}} niveles de citas, listas o énfasis, uno dentro de otro.
personalData:
  erasesForests: Al borrar sus datos desaparecen las páginas de sus bosques. Los donativos y los árboles de otras personas se quedan.
  kinds:
    mailedCodes: Códigos recibidos por correo
    standingTaxDetails: Datos fiscales para cada mes
    consents: Lista de novedades
    forests: Bosques personales
    presents: Regalos comprados o recibidos
mail:
  bouncedCodeHint: El servidor del destinatario lo rechazó. Busca la dirección en «Consultar un código» y corrígela ahí.
  bounced: Rebotó
  bouncedHint: El servidor del destinatario lo rechazó. Revisa la dirección y corrígela en su donativo.
  prunedHint: Su texto se borró al cumplirse el plazo de conservación. Descártalo. Un recibo, una factura o un código se pueden enviar de nuevo desde su propia página.
  kinds:
    gift-code: Código de regalo
    consent-request: Confirmación de novedades
    limit-reached: Aviso de límite
    trees-planted: Aviso de plantación
    photos-ready: Aviso de fotos
    tax-receipt-issued: Factura
    member-invitation: Invitación al equipo
    forest-confirm: Confirmación de un bosque
    forest-link: Enlace a su bosque
    forest-first-gift: Primer donativo a su bosque
    forest-goal: Meta de su bosque
    forest-planted: Plantación de su bosque
    password-reset: Enlace para cambiar la contraseña
    present: Regalo
    present-bounced: Aviso de regalo no entregado
    trees-died: Aviso de árbol muerto
    death-withdrawn: Rectificación de una muerte
    planting-corrected: Aviso de corrección
    tree-news: Noticias de sus árboles
list:
  exportingOf: Preparando… {{rows}} de {{total}} filas
  stayHere: Quédate en esta página hasta que empiece la descarga.
  cancelExport: Cancelar la descarga
import:
  chooseFile: Elegir archivo Excel o CSV
  fileHint: 'Sirve un libro de Excel (.xlsx) o un CSV, de hasta {{max}} filas. En las fechas, el día va primero: 30/08/2026.'
  worksheet:
    label: Hoja del libro
    hint: El libro tiene {{sheets}} hojas y solo se importa la que elijas.
  columns:
    title: ¿Qué es cada columna?
    list: Columnas del archivo
    undecided_one: Hay 1 columna que no reconocimos. Elige qué es o déjala fuera.
    undecided_other: Hay {{count}} columnas que no reconocimos. Elige qué es cada una o déjala fuera.
    decided: Así se leerá cada columna. Compara con sus ejemplos y cambia lo que haga falta.
    letter: columna {{letter}}
    unnamed: Sin encabezado
    empty: Está vacía.
    choose: Elige qué es…
    leftOut: Dejar fuera
    leaveOutRest: Dejar fuera las {{columns}} que faltan
    missing: Falta la columna «{{column}}». Elige cuál es o añádela al archivo.
    submit: Continuar
    change: Cambiar las columnas
  uncounted:
    question: Si una fila tiene monto pero no dice cuántos árboles, ¿cuántos son?
    bought: Uno por cada {{price}}
    one: Uno solo, sea cual sea el monto
  review: Revisa antes de importar
  totals:
    rows: Filas leídas
    trees: Árboles
    amount: Monto total
    donatedOn: Fechas de donación
    plantedOn: Fechas de plantación
    span: Del {{from}} al {{to}}
    alive: Vivos
    dead: Muertos
    not_found: No encontrados
    positions: Con coordenadas
    visitedOn: Fechas de visita
  willSave_one: Al importar se guardará 1 árbol.
  willSave_other: Al importar se guardarán {{trees}} árboles.
  willAddIncome: Se sumarán {{amount}} a los ingresos.
  willComplete_one: 1 árbol que ya estaba importado recibirá su fecha de plantación.
  willComplete_other: '{{trees}} árboles que ya estaban importados recibirán su fecha de plantación.'
  countedByAmount_one: 1 fila no dice cuántos árboles son, así que se contó uno por cada {{price}}.
  countedByAmount_other: '{{rows}} filas no dicen cuántos árboles son, así que se contó uno por cada {{price}}.'
  skipped:
    not_paid_one: 'Queda fuera 1 fila porque no es un donativo pagado: la {{lines}}.'
    not_paid_other: 'Quedan fuera {{rows}} filas porque no son donativos pagados: {{lines}}.'
    totals_one: 'Queda fuera 1 fila de totales: la {{lines}}.'
    totals_other: 'Quedan fuera {{rows}} filas de totales: {{lines}}.'
  misread_one: La fila {{lines}} ya se importó, pero entonces se leyó con otros datos, y así se queda. Para corregirla, anula su donativo e importa el archivo de nuevo.
  misread_other: 'Estas filas ya se importaron, pero entonces se leyeron con otros datos, y así se quedan: {{lines}}. Para corregirlas, anula sus donativos e importa el archivo de nuevo.'
  alreadyApplied: Este archivo ya estaba importado, así que no se repitió nada.
  rowCurrency: Solo se importan pesos mexicanos. Convierte el monto y escribe MXN, o quita la fila.
  beforeDonation: Se leyó como {{planted}}, pero el árbol se donó después, el {{donated}}. Recuerda que el día va primero.
  unreadableWorkbook: 'No se pudo abrir este libro: está dañado, tiene contraseña o no es .xlsx. Guárdalo de nuevo como .xlsx o como CSV.'
  notASheet: Este archivo no es un libro de Excel ni un CSV.
  planting:
    cells: Las coordenadas y la altura son opcionales. Sirven «19.3312, -98.5871» o un enlace de mapa, y «45» o «0.45 m».
  history:
    cells: Si sabes dónde está un árbol o cómo lo encontraron, añade sus coordenadas, su altura y su condición, con la fecha de esa visita.
  visits:
    title: Subir hoja de visitas
    intro: Descarga la hoja desde la plantación que visitaron y anota cómo encontraron cada árbol. Verás cómo se leyó antes de guardar nada.
    cells: En «Condición» escribe vivo, muerto o no encontrado, y déjala en blanco si nadie vio ese árbol. La altura («45» o «0.45 m») y las coordenadas son opcionales.
    unplanted: 'Sin condición, quedan sin visita: {{trees}}.'
    next: Ver las plantaciones
    applied_one: 'Listo: se guardó 1 visita.'
    applied_other: 'Listo: se guardaron {{trees}} visitas.'
  conditions:
    alive: Vivo
    dead: Muerto
    not_found: No encontrado
  willDetail_one: 1 árbol que ya estaba plantado recibirá sus coordenadas, su altura o su visita.
  willDetail_other: '{{trees}} árboles que ya estaban plantados recibirán sus coordenadas, su altura o su visita.'
  willVisit_one: Se guardará 1 visita.
  willVisit_other: Se guardarán {{visits}} visitas.
  willMarkDead_one: 1 árbol quedará por reponer; su donante no recibe ningún correo hasta que tú lo envíes.
  willMarkDead_other: '{{trees}} árboles quedarán por reponer; sus donantes no reciben ningún correo hasta que tú lo envíes.'
  seeDead: Árboles por reponer
  toldOtherwise: Este árbol ya está plantado con otros datos, y una hoja ya no puede cambiarlos. Quita la fila y corrígelo desde su ficha.
sheetProblems:
  too_large_unpacked: El libro ocupa más de {{unpacked}} MB al abrirlo. Copia solo la hoja que necesitas a un libro nuevo, o guárdala como CSV.
  unknown_column: Elige qué es esta columna, o déjala fuera.
  unclear_year: No queda claro qué año es. Escríbelo con cuatro cifras.
  before_donation: El árbol se donó después de esa fecha. Recuerda que el día va primero.
  buys_no_tree: El monto no alcanza para un árbol de {{price}}. Escribe cuántos árboles son, o elige contar uno por fila.
  unknown_status: No se sabe si esto significa que se pagó. Escribe «Pagado» o «Reembolsado». Si la columna habla de otra cosa, déjala fuera.
  in_planting: Esta fila ya se importó, y sus árboles ya se apartaron o se plantaron con otros datos. Deja en blanco su fecha, especie y lugar.
  partly_voided: Se anuló una parte de lo que este donante dio ese día, y no se sabe qué filas eran. Anula también su otro donativo de ese día e importa el archivo de nuevo.
  invalid_position: No son unas coordenadas. Escríbelas como 19.3312, -98.5871, o pega un enlace de mapa.
  link_without_position: Este enlace no trae las coordenadas. Ábrelo y copia las que muestra el mapa.
  far_from_project: Ese punto queda a más de {{kilometres}} km del proyecto. Revisa que la latitud vaya primero y que no falte el signo menos.
  two_positions: El archivo también trae latitud y longitud por separado. Deja fuera esta columna o aquellas dos.
  invalid_accuracy: Escribe la precisión en metros, como 5.
  invalid_height: No es la altura de un árbol. Escríbela como 45 cm o 1.20 m.
  unclear_height: No queda claro si son metros o centímetros. Escríbela como 45 cm o 1.20 m.
  unknown_condition: No sabemos qué significa. Escribe «vivo», «muerto» o «no encontrado».
  undated_condition: Falta el día en que lo vieron así. Escríbelo en «Fecha de visita»; si nadie lo sabe, deja la condición en blanco.
  visit_with_count: Una condición es de un solo árbol, y esta fila tiene varios. Déjala en blanco y, después de importar, registra un conteo en su plantación.
  not_planted: Este árbol aún no se planta. Registra primero su plantación, o quita la fila.
  before_planting: El árbol se plantó después de esa fecha. Recuerda que el día va primero.
  after_death: Para esa fecha ya se había registrado muerto, y aún no se reponía. Si sigue vivo, retira desde su ficha la visita que lo dio por muerto.
  other_visit: Ya tiene una visita de ese día con otros datos. Quita la fila, o retira primero esa visita desde su ficha.
  before_death: Este árbol murió, y esa fecha es anterior al día en que lo encontraron muerto. Escribe cuándo se repuso, o quita la fila.
  after_visit: Ya tiene una visita o un conteo anterior a esa fecha. Revisa cuál de las dos fechas está mal.
  other_measures: Este árbol ya tiene otras coordenadas u otra altura al plantarse. Déjalas en blanco y corrígelas desde su ficha. Si son de una visita, añade su fecha y su condición.
tax:
  anyIssued: Emitidas
  states:
    issued: Emitida
    to_cancel: Por cancelar
    unsent: Emitida, sin enviar
    pending: Emitida, en camino
    failed: Emitida, el correo falló
  mail:
    pending: La factura va en camino a {{email}}
    sent: Esta factura ya se había enviado a {{email}}. No se envió otra vez.
    unsent: La factura se guardó, pero no se envió
    noEmail: 'La factura se guardó, pero no se envió: el donativo no tiene correo'
  covers_one: Cubre un pago.
  covers_other: Cubre {{count}} pagos.
  severalPayments: Si una factura cubre varios pagos seguidos del mismo donativo, adjúntala al más antiguo.
  replaceHint: Cancela la anterior en tu sistema de facturación. La nueva la sustituye en todos los pagos que cubría.
  notMailed: '{{email}} no ha recibido esta factura.'
  noEmail: Este donativo no tiene correo. Añádelo en el donativo para poder enviar la factura.
  resend: Enviar al donante
  cancelAll: Se facturaron {{invoiced}} y ese pago se devolvió o se anuló. Cancela esta factura en tu sistema de facturación.
  cancelPart: Se facturaron {{invoiced}} y ahora el pago es de {{amount}}. Cancela esta factura en tu sistema de facturación y adjunta la que la sustituye.
  markCancelled: Marcar como cancelada
  markQuestion: ¿Ya la cancelaste en tu sistema de facturación? Aquí se borrarán su PDF y su XML, y el dinero que siga vigente volverá a «Por emitir».
  marked: La factura quedó marcada como cancelada
  wrongRfc: El XML es para el RFC {{found}}, y esta solicitud es de {{expected}}. No se guardó ni se envió.
  wrongTotal: El total del XML es {{found}}, y este pago es de {{expected}}. No se guardó ni se envió.
  inUse: Esa factura ya está adjunta a otro pago, del donativo {{confirmationId}}. No se guardó ni se envió.
  notCfdi: Uno de los archivos no es un PDF, o no es el XML completo de un CFDI. Revisa que no estén al revés.
  moneyBack: El dinero de esta factura se devolvió o se anuló, así que no se envió. Si ya la emitiste, cancélala en tu sistema de facturación.
  attachMany: Adjuntar varias facturas
  inGlobal: Este pago ya está en la factura global {{cfdiId}}. Antes de emitir la suya, sácalo de ella en tu sistema de facturación, o quedará facturado dos veces.
  payment:
    none: Sin solicitud
    requested: Por emitir
    issued: Emitida
    to_cancel: Por cancelar
    void: Sin efecto
    global: En factura global
    elsewhere: Facturado por otro medio
  problems:
    rfc: Debe tener 13 caracteres para una persona, o 12 para una empresa, como en su constancia.
    legalName: Escribe el nombre como aparece en su constancia.
    postalCode: Escribe los 5 dígitos.
    regime: Elige un régimen que corresponda a ese RFC.
    use: Elige un uso que corresponda a ese régimen.
    cfdiId: Un folio fiscal tiene 32 dígitos y letras de la A a la F, en cinco grupos. Cópialo de la factura.
  request:
    title: Solicitud de factura
    intro: Captura los datos de la Constancia de Situación Fiscal. La solicitud queda «Por emitir» hasta que adjuntes su factura.
    open: Factura y datos fiscales
    make: Solicitar factura
    correct: Corregir o retirar la solicitud
    covers_one: Valdrán para el pago que aún no tiene factura propia.
    covers_other: Valdrán para los {{count}} pagos que aún no tienen factura propia.
    coversNone: Valdrán solo para los próximos pagos.
    prefilled: Son los últimos que dio este donante; revísalos.
    tellHint: '{{email}} recibirá un enlace para ver y corregir estos datos.'
    saved: Guardado. No se envió ningún correo.
    savedAndMailed: Guardado. El aviso va en camino a {{email}}.
    unchanged: Esos datos ya estaban guardados. No se envió otro correo.
    changed: No se guardó, porque el donante o alguien del equipo acaba de cambiar esta solicitud. Revísala y guarda de nuevo.
    nothingOpen: Ningún pago de este donativo admite ya una solicitud.
    noMoney: Este donativo no tiene dinero vigente, así que no lleva factura.
    paidWithCode: Este donativo se pagó con un código de regalo. La factura corresponde a quien compró el código.
    renewalsOn: Cada renovación pide su factura con los datos de abajo.
    renewalsOff: Las renovaciones no piden factura por sí solas.
    stop: Dejar de pedirla cada mes
    stopped: Las renovaciones ya no pedirán factura. No se envió ningún correo.
    withdraw: Retirar la solicitud
    withdrawQuestion: Se borrarán los datos fiscales de los pagos «Por emitir». No se avisará al donante.
    withdrawAllQuestion: Se borrarán los datos fiscales de los pagos «Por emitir», y las renovaciones dejarán de pedir factura. No se avisará al donante.
    withdrawOne: Retirar
    withdrawOneQuestion: Se borrará solo la solicitud del pago del {{date}}. No se avisará al donante.
    withdrawn: Solicitud retirada. No se envió ningún correo.
  uninvoiced:
    intro: Los pagos que aún no tienen una factura vigente, la hayan pedido o no. Descarga la lista para emitirlas en tu sistema de facturación.
    total_one: Un pago · {{total}}
    total_other: '{{count}} pagos · {{total}}'
    period: Del {{from}} al {{to}}, descontado lo devuelto.
    foreign_one: Uno es en otra moneda y no entra en el total.
    foreign_other: '{{count}} son en otra moneda y no entran en el total.'
    with: Con datos
    without: Sin datos
    flagged: Por revisar
    none: Ningún pago de estas fechas está sin factura.
    workbook: Descargar libro de Excel
    genericTitle: Cómo facturar los pagos sin datos
    generic: Se facturan al público en general, con el RFC genérico XAXX010101000, el régimen 616, el uso S01 y el código postal de la organización. Para quien reside en el extranjero, el RFC es XEXX010101000. La descarga deja esas columnas en blanco.
    genericAdvice: Confirma con quien lleva la contabilidad si van en una factura global, y con qué frecuencia. Con «Tipo de ingreso» separas los donativos de lo demás.
  natures:
    donation: Donativo
    other: Otro ingreso
  concepts:
    gift: Donativo
    monthly: Donativo mensual
  notes:
    needsCancelling: Tiene un CFDI por otro monto, que hay que cancelar.
    needsAttention: Está por revisar, y quizá se devuelva.
    noDetails: 'Sin datos fiscales: va con el RFC genérico (XAXX010101000, régimen 616, uso S01).'
    card: La forma de pago es 04 si la tarjeta es de crédito, o 28 si es de débito.
    unknownForm: El sitio no conoce la forma de pago.
  outside:
    title: Facturas globales y externas
    none: No hay ninguna registrada para estas fechas.
    kinds:
      global: Factura global
      elsewhere: Facturado por otro medio
    cover: Registrar una factura global o externa
    covers_one: Cubrirá el pago sin datos fiscales de esta lista, por {{total}}. Para cubrir otros, cambia los filtros.
    covers_other: Cubrirá los {{count}} pagos sin datos fiscales de esta lista, por {{total}}. Para cubrir otros, cambia los filtros.
    coverOne: Ya se facturó por otro medio
    totalHint: El total que dice la factura.
    otherTotal: Lo que cubriría suma {{total}}. Revisa las fechas; puede que haya llegado o se haya devuelto un pago después de tu descarga.
    elsewhereQuestion_one: Un pago de {{total}} contará como facturado, y su donante ya no podrá pedir factura. Se puede deshacer.
    elsewhereQuestion_other: '{{count}} pagos por {{total}} contarán como facturados, y sus donantes ya no podrán pedir factura. Se puede deshacer.'
    record: Registrar
    recorded_one: Registrado para un pago. Puedes deshacerlo al pie de esta página.
    recorded_other: Registrado para {{count}} pagos. Puedes deshacerlo al pie de esta página.
    inUse: Ese folio fiscal ya está registrado para otros pagos.
    changed: No se registró, porque los pagos de la lista acaban de cambiar. Revísala e inténtalo de nuevo.
    changes_one: 'Un pago cambió de monto o pidió su propia factura después. Ajústalo en tu sistema de facturación:'
    changes_other: '{{count}} pagos cambiaron de monto o pidieron su propia factura después. Ajústalos en tu sistema de facturación:'
    undo: Deshacer el registro
    undoQuestion_one: Su pago volverá a quedar sin factura. Esto no cancela ningún CFDI.
    undoQuestion_other: Sus {{count}} pagos volverán a quedar sin factura. Esto no cancela ningún CFDI.
    undone: Registro deshecho
areas:
  books: Libros
tabs:
  donors: Donantes
  monthly: Mensuales
  statement: Estado del mes
  ledger: Movimientos
  payouts: Depósitos
  uninvoiced: Sin factura
  forests: Bosques
  consents: Novedades
  field: Campo
  sources: Origen
  visitSheet: Hoja de visitas
  news: Noticias
  members: Equipo
session:
  expiredInField: Tu sesión terminó. Puedes seguir trabajando. Lo que registres se enviará cuando vuelvas a entrar.
  backToField: Seguir en el campo sin entrar
  signOutUnsent_one: Tienes 1 registro de campo sin enviar. Esperará en este dispositivo hasta que vuelvas a entrar.
  signOutUnsent_other: Tienes {{count}} registros de campo sin enviar. Esperarán en este dispositivo hasta que vuelvas a entrar.
  signOutOffline: No hay señal, y la necesitarás para volver a entrar.
version:
  waiting: Hay una versión nueva. Se instalará sola cuando cierres el escritorio. No se pierde nada de lo que espera en este dispositivo.
  update: Actualizar ahora
  openElsewhere: El escritorio está abierto en otra pestaña. Ciérrala y vuelve a intentarlo.
roles:
  admin: Administración
  office: Oficina
  field: Campo
inbox:
  senders:
    company: Empresa
    other: Otro
