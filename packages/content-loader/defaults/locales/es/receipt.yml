presentFailed: No pudimos mostrar tu regalo.
kinds:
  present: Regalo de árboles
status:
  refunded:
    text_present: El dinero se devolvió, así que el código del regalo ya no tiene saldo.
  cancelled:
    badge: Anulada
    title: Este registro se anuló
    text: Nuestro equipo anuló el registro de esta donación, así que sus arbolitos y su certificado ya no son válidos. Si no lo esperabas, escríbenos.
  overdue:
    badge: Cobro fallido
    title: No pudimos hacer tu cobro mensual, {{name}}
    text: Tus pagos anteriores y sus arbolitos siguen siendo válidos.
  ended:
    badge: Mensual cancelada
  replaced:
    badge: Reemplazada
    title: Este intento ya no hay que pagarlo
    text: Esta donación se hizo de nuevo más tarde. Su recibo o su ficha de pago van al correo que se escribió entonces.
facts:
  forest: Bosque
  refundedOf: Reembolsado del pago {{number}} ({{date}})
  since: Desde
paymentOf: Pago {{number}} · {{date}}
certificateIsFor: Es el certificado del pago {{number}}, del {{date}}.
transfer:
  missing: Falta por transferir
  short:
    title: Tu transferencia llegó incompleta
    text: Llegaron {{unmatched}}. Transfiere los {{missing}} que faltan a la misma CLABE para completar tu donación.
  leftOver: De lo que transferiste, {{unmatched}} no se aplicaron a esta donación. Siguen siendo tuyos; escríbenos para pedir su devolución.
isReplacement: Ya habías retomado esta donación, así que te mostramos su intento más reciente.
actions:
  taxDetails: Ver mis datos fiscales
  latest: Ver el intento más reciente
  giveAgain: Hacer otra donación
