refunded:
  payment: Pago
  byHand: De tu pago de {{amount}} te devolvimos {{refunded}}.
  paymentOf: Número {{number}}, del {{date}}
repeated:
  subject: Cancelamos una donación mensual repetida ({{id}})
  heading: Para no cobrarte dos veces
  intro: Esta donación mensual de {{amount}} se aprobó cuando ya habías empezado otra en su lugar, así que la cancelamos. Si completaste la otra, sigue igual.
  charged: Ya se había hecho un cobro, y nuestro equipo lo sabe. Responde a este correo si quieres que te lo devolvamos.
labels:
  forest: Bosque
receipt:
  taxRequested: La factura (CFDI) de este pago ya está solicitada. Ver mis datos fiscales
taxReceipt:
  renewals: Cada pago de tu donación mensual pedirá su factura con estos datos, sin que hagas nada. Con el botón de abajo puedes cambiarlos o dejar de pedirla.
  renewalsOnly:
    subject: Tus datos fiscales para los próximos pagos ({{id}})
    heading: Tenemos tus datos fiscales
    intro: Estos son los datos para tus próximas facturas. Las que ya emitimos no cambian.
