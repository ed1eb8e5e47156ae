title: Depósitos de Stripe
intro: Stripe junta varios pagos, resta sus comisiones y envía el resto al banco. Busca el monto de tu estado de cuenta para ver de qué se compone.
search: Monto o referencia
empty: No hay ningún depósito de Stripe registrado.
noPayPal: PayPal no tiene una lista así, porque sus retiros no dicen qué pagos llevan. Compara su saldo con el neto de PayPal en el estado del mes.
record: Depósito de {{amount}}
atTheBank: En el banco
unknown: desconocida
neverArrived: Este dinero no se quedó en el banco. Vuelve al saldo de Stripe y sale en un depósito posterior. Revisa la cuenta bancaria en Stripe.
failure: 'Stripe dice: «{{failure}}»'
linesFallShort: Las líneas que da Stripe suman {{amount}} menos que el depósito. Compáralas con el informe de este depósito en Stripe.
linesExceed: Las líneas que da Stripe suman {{amount}} más que el depósito. Compáralas con el informe de este depósito en Stripe.
noLines:
  manual: Este depósito se pidió a mano, así que Stripe no dice qué pagos lleva. Con depósitos automáticos sí lo dice.
  unread: Aún no tenemos todas las líneas de este depósito. Aparecerán solas cuando Stripe las dé y terminemos de leerlas.
status:
  pending: Por enviar
  in_transit: En camino
  paid: Depositado
  failed: Falló
  canceled: Cancelado
match:
  differs: No coincide
  matches: Coincide
  manual: Manual, sin desglose
  unread: Desglose pendiente
reading:
  last: 'Última consulta a Stripe: {{when}}.'
  unread_one: Falta el desglose de 1 depósito.
  unread_other: Falta el desglose de {{count}} depósitos.
  never: Aún no se ha leído la lista completa de Stripe, así que pueden faltar depósitos. Se lee sola en cuanto Stripe está conectado.
  overdue: 'Hace horas que no se consulta a Stripe, así que pueden faltar depósitos. Avisa a quien administra el sitio. Última consulta: {{when}}.'
sum:
  title: De dónde sale el monto
  gross_one: Bruto de 1 línea
  gross_other: Bruto de {{count}} líneas
  fee: Comisiones, con IVA
  difference: Diferencia sin explicar
  total: Depósito, en {{currency}}
lines:
  unmatched: Lo que no coincide
  matched: Movimientos que coinciden
  sum_one: 1 línea, con un neto de {{amount}}.
  sum_other: '{{count}} líneas, con un neto de {{amount}}.'
  file: Depósito {{day}} {{id}}
unpaid:
  title: Aún sin depositar
  intro: Los movimientos de Stripe que todavía no están en ningún depósito, del más antiguo al más reciente.
  open: Ver los movimientos
  sum_one: netos en 1 movimiento
  sum_other: netos en {{count}} movimientos
  old_one: 1 con más de 14 días
  old_other: '{{count}} con más de 14 días'
  unknownFees_one: Falta restar la comisión de 1, que Stripe aún no informa.
  unknownFees_other: Falta restar la comisión de {{count}}, que Stripe aún no informa.
  none: Todos los movimientos de Stripe están en algún depósito.
  oldOnes: Con más de 14 días
  recentOnes: Recientes
  whyOld: Es normal si Stripe deposita una vez al mes. Si no, busca su ID en Stripe y revisa que los depósitos no estén detenidos.
  manual: Ha habido depósitos pedidos a mano. Stripe no dice qué llevan, así que parte de este dinero puede estar ya en el banco.
causes:
  other_amount:
    name: Otro monto
    why: En los libros, el bruto de este movimiento es {{amount}}.
  other_fee:
    name: Otra comisión
    why: En los libros, la comisión de este movimiento es {{amount}}.
  not_linked_yet:
    name: Movimiento por enlazar
    why: Los libros tienen uno del mismo monto y de esas fechas, cuyos datos de Stripe aún no se leen. Si es este, coincidirá solo.
  outside_charge:
    name: Cobro ajeno al sitio
    why: Ningún donativo del sitio tiene este cobro. Suele ser un enlace de pago o un cobro hecho desde Stripe. No está en los libros.
  outside_refund:
    name: Devolución ajena al sitio
    why: Ningún donativo del sitio tiene esta devolución. Suele ser de un cobro hecho fuera del sitio. No está en los libros.
  stripe_fee:
    name: Cargo propio de Stripe
    why: Stripe lo cobra por sus servicios y no por un pago. Es un gasto que no está en el estado del mes.
  dispute_held:
    name: Retenido por una disputa
    why: Stripe retira el dinero cuando un donante disputa un cargo. Su comisión entra en los libros, pero el monto solo sale de ellos si la disputa se pierde.
  dispute_returned:
    name: Disputa ganada
    why: Stripe devuelve el dinero que había retenido. De los libros nunca salió.
  manual_payout:
    name: Depósito pedido a mano
    why: Este dinero ya había salido al banco en otro depósito.
  failed_payout:
    name: Depósito que regresó
    why: Es el dinero de un depósito anterior que falló o se canceló. No es un ingreso nuevo.
  other:
    name: Otro ajuste de Stripe
    why: Puede ser una reserva o una corrección del saldo. Busca su ID en Stripe.
