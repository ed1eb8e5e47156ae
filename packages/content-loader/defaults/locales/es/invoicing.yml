genericRfc: Es un RFC genérico. Solo admite el régimen 616 y el uso S01, y su factura no es deducible.
companyForm: En la factura, el nombre va sin «{{form}}». Quítalo, salvo que tu constancia lo incluya en el nombre.
sent:
  correctByMail: Para verla o corregirla, usa el enlace del correo que recibirás.
help:
  renewals: Da tus datos una sola vez, y cada pago nuevo pedirá su factura con ellos.
  authorization: Donataria autorizada por el SAT con el oficio {{number}}, del {{date}}.
made:
  failed: No pudimos consultar tu solicitud.
  expired: Este enlace ya no funciona. Abre el de nuestro correo más reciente, o haz aquí una solicitud nueva.
  requested:
    badge: En trámite
    title: Tenemos tu solicitud
    text: Emitiremos la factura con estos datos.
  issued:
    badge: Emitida
    title: Tu factura está emitida
    text: Si necesitas corregirla, escríbenos.
  to_cancel:
    badge: Por cancelar
    title: Tenemos que cancelar esta factura
    text: El monto de tu pago cambió después de emitirla. Si queda una parte sin devolver, emitiremos otra por esa parte.
  void:
    badge: Sin efecto
    title: Esta solicitud quedó sin efecto
    text: El pago se devolvió o se anuló, así que no lleva factura.
  willMail: La enviaremos a {{email}}.
  mailed: La enviamos a {{email}}.
  notMailed: Todavía no llega a {{email}}; si tarda, avísanos.
  noEmail: Tu donación no tiene correo. Escríbenos para decirnos a dónde enviar la factura.
  payments_one: Pago
  payments_other: Pagos
  unrequested_one: Tienes un pago para el que aún no pides factura.
  unrequested_other: Tienes {{count}} pagos para los que aún no pides factura.
renewals:
  badge: Cada mes
  title: Tus próximos pagos llevarán factura
  text: Cada pago de tu donación mensual pedirá su factura con estos datos, sin que hagas nada.
  change: Cambiar mis datos
  changing: Estos datos valdrán para tus próximos pagos y para las facturas en trámite. Las ya emitidas no cambian.
  save: Guardar mis datos
  stop: Dejar de pedirla cada mes
  stopped: Listo. Tus próximos pagos ya no pedirán factura. Tu donación mensual sigue igual, y las facturas que ya pediste también.
  none: Tus próximos pagos no pedirán factura por sí solos. Confirma tus datos una vez y lo harán cada mes.
  start: Pedir factura cada mes
  label: Pedir también la factura de mis próximos pagos
  hint: Guardaremos estos datos mientras dure tu donación mensual. Aquí mismo puedes cambiarlos o dejar de pedirla.
