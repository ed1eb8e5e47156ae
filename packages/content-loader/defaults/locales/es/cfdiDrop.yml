title: Adjuntar varias facturas
intro: Trae los XML y los PDF de tu sistema de facturación. Cada factura busca su pago por RFC, monto y fecha, y nada se guarda ni se envía hasta que lo confirmes.
files:
  choose: Elegir archivos
  more: Añadir archivos
  reading: Leyendo…
  restart: Empezar de nuevo
  hint: También puedes arrastrarlos aquí, sueltos o en un .zip. Hasta {{max, number}} archivos y {{megabytes}} MB.
  tooMany: Con esos serían más de {{max, number}} archivos o de {{megabytes}} MB, así que no se añadió ninguno. Adjúntalos en varias tandas.
  failed: El navegador no pudo leer esos archivos. Prueba con menos a la vez.
  count_one: 1 archivo
  count_other: '{{count}} archivos'
steps:
  review: Revisa antes de adjuntar
  attaching: Adjuntando
  result: Resultado
groups:
  counted: '{{title}} ({{count}})'
  questions: Necesitan tu respuesta
  refused: No se pueden adjuntar
  sure: Encontraron su pago
  done: Adjuntadas ahora
  attached: Ya estaban adjuntas
  unused: Archivos que no se usan
  more_one: Mostrar 1 más
  more_other: Mostrar {{count}} más
status:
  ready: Lista
  undecided: Por decidir
  noPdf: Falta el PDF
  leftOut: Se queda fuera
withPdf: Con {{name}}
payments_one: Pago del {{first}}
payments_other: '{{count}} pagos, del {{first}} al {{last}}'
replaces: Sustituye a su factura actual
inGlobal: Ya está en una factura global
gap:
  same: El mismo día que la factura
  before_one: 1 día antes de la factura
  before_other: '{{count}} días antes de la factura'
  after_one: 1 día después de la factura
  after_other: '{{count}} días después de la factura'
choice:
  payment: ¿A qué pago corresponde {{name}}?
  leaveOut: No adjuntarla ahora
  heldBy: Ya lo tiene {{name}}. Cambia primero esa factura.
  pdf: PDF de {{name}}
  pdfHint: Ningún PDF se distingue por su nombre o su folio fiscal. Elige el suyo, o añádelo si falta.
  nonePdf: Sin elegir
  openPdf: Revisar este PDF
  noPdf: Falta su PDF. Añádelo con «Añadir archivos».
doubts:
  several: Varios pagos tienen ese RFC y ese monto, y la fecha no basta para decidir.
  contested: Otra de estas facturas puede ser del mismo pago.
  early: La factura tiene una fecha anterior al pago.
  far: La factura se emitió mucho después del pago.
  undated: El XML no dice cuándo se emitió.
  generic: Es para un RFC genérico, que comparten muchos donantes. Revisa el nombre en el PDF.
  replacement: Puede ser la sustitución de otra factura. Cancela la anterior en tu sistema de facturación. Si sigue adjunta a ese pago, aquí se borrarán sus archivos.
  nearerAnswered: Su fecha también coincide con un pago que ya tiene factura. Revisa que no se haya emitido dos veces.
  nearerUnrequested: Su fecha también coincide con otro pago igual de ese donante, que no tiene solicitud. Si es de ese, crea primero la solicitud desde el donativo.
  inGlobal: El pago ya está en una factura global. Sácalo primero de ella en tu sistema de facturación, o quedará facturado dos veces.
  details: Su código postal, su régimen o su uso no son los de la solicitud. Puede que el donante los haya corregido.
  again: Confirma de nuevo a qué pago corresponde.
obstacles:
  noRequest: Ninguna solicitud tiene ese RFC. Si es de un donativo, crea su solicitud desde el donativo y vuelve a traer la factura.
  noneWaiting: Ninguna solicitud de ese RFC espera factura. Ya tienen una, o su dinero se devolvió. Si es de otro pago, crea su solicitud desde el donativo.
  otherAmount: Su total no es el de un pago de ese RFC, ni la suma de varios seguidos de un mismo donativo. Esperan factura pagos de {{amounts}}. Revisa el monto en tu sistema de facturación.
  answered: El pago del {{date}} ({{confirmationId}}) ya tiene factura. Si esta debe ocupar su lugar, usa «Reemplazar factura» en su solicitud.
  notIncome: No es una factura de ingreso. Las notas de crédito y los complementos de pago no se adjuntan.
  global: Es una factura global o al público en general. No es de un solo donante, así que guárdala en tu contabilidad.
  outside: Su folio fiscal ya está registrado como factura global o externa. Si fue un error, deshaz ese registro en «Sin factura» y vuelve a traer la factura.
  cancelled: Esta factura se marcó como cancelada. Trae la que la sustituye.
  superseded: Otra de estas facturas la sustituye. Cancela esta en tu sistema de facturación.
  disputed: '{{names}} tiene el mismo folio fiscal y otros datos. Descarga el XML otra vez y empieza de nuevo.'
unused:
  twice: Es la misma factura que otro de los XML. Se cuenta una sola vez.
  loosePdf: No se sabe de qué XML es este PDF. Añade su XML, o elígelo en la factura a la que le falte.
  unreadable: No se pudo leer. Si es una carpeta, ábrela y elige sus archivos.
  badZip: Este .zip está dañado o tiene contraseña. Descomprímelo y elige sus archivos.
  innerZip: Es un .zip dentro de otro. Descomprime el de fuera y elige sus archivos.
  otherKind: No es un XML, un PDF ni un .zip.
  tooLarge: Pesa demasiado. Un PDF puede tener hasta {{pdf}} MB, y un XML hasta {{xml}} MB.
  cutPdf: No es un PDF completo. Descárgalo otra vez.
  notUtf8: Se guardó con otra codificación, y un CFDI debe estar en UTF-8. Descárgalo otra vez, sin editarlo.
  notCfdi: No es el XML completo de un CFDI. Puede ser un acuse, o una descarga que se cortó.
  unstamped: No tiene folio fiscal, así que aún no está timbrada. Tímbrala y descarga su XML.
confirm:
  nothing: No hay ninguna factura lista para adjuntar. No se ha guardado ni enviado nada.
  mails_one: Se enviará correo a 1 donante.
  mails_other: Se enviará correo a {{count}} donantes.
  mailsNobody: No se enviará ningún correo.
  unaddressed_one: 1 factura se guardará sin enviarse, porque su donativo no tiene correo.
  unaddressed_other: '{{count}} facturas se guardarán sin enviarse, porque sus donativos no tienen correo.'
  open_one: 1 factura espera tu respuesta y no se adjuntará todavía.
  open_other: '{{count}} facturas esperan tu respuesta y no se adjuntarán todavía.'
  attach_one: Adjuntar 1 factura
  attach_other: Adjuntar {{count}} facturas
progress:
  label: Van {{done}} de {{total}}
  help: Quédate en esta página. Si te detienes, lo que ya se adjuntó se conserva.
  stop: Detener
failures:
  changed: No se adjuntó, porque alguien cambió la solicitud o el pago mientras revisabas.
  unreachable: No hubo respuesta, y puede que no se haya guardado. Adjúntala de nuevo, que no se enviará dos veces.
  session_expired: No se adjuntó, porque tu sesión había terminado.
account:
  none: No consta ninguna factura adjuntada.
  attached_one: Se adjuntó 1 factura.
  attached_other: Se adjuntaron {{count}} facturas.
  mailed_one: El correo va en camino a 1 donante.
  mailed_other: El correo va en camino a {{count}} donantes.
  unmailed_one: 1 se guardó, pero no se envió.
  unmailed_other: '{{count}} se guardaron, pero no se enviaron.'
  left_one: Queda 1 sin adjuntar.
  left_other: Quedan {{count}} sin adjuntar.
  failed_one: Falló 1 intento, y abajo dice por qué.
  failed_other: Fallaron {{count}} intentos, y abajo dice por qué.
detach:
  label: Quitar de este pago
  question: Hazlo si la factura es de otro pago. Aquí se borrarán su PDF y su XML, y sus pagos volverán a «Por emitir». Un correo que ya salió no se puede retirar, así que avisa al donante.
  done: La factura se quitó de su pago
  changed: Alguien cambió esta factura mientras tanto, así que no se quitó. Revísala de nuevo.
