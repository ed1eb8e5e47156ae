title: Estado del mes
kinds:
  payment: Pago
  refund: Reembolso
  lost_dispute: Contracargo perdido
  repayment: Devolución a mano
  refund_failed: Reembolso fallido
  dispute_fee: Comisión por contracargo
purposes:
  trees: Donativo de árboles
  monthly: Donativo mensual
  codes: Códigos de regalo
ledger:
  intro: Cada entrada y salida de dinero, en el día en que ocurrió en la Ciudad de México. Los montos son pesos, salvo que digan otra moneda.
  search: Nombre, correo, folio o ID
  renewal: Renovación
  unknown: Se desconoce
  guessed: Fecha estimada
  isGuessed: Sí
  source: 'Origen: {{source}}'
  forest: 'Bosque: {{forest}}'
  entered: Registrado el {{date}}
  reclassified: Cambió de destino, proyecto o bosque el {{date}}
  voided: Anulado el {{date}}
  anything: Sin filtrar
  lacks:
    fee: Comisión desconocida
    day: Fecha estimada
    pesos: En otra moneda
  taxReceipt:
    none: Factura no solicitada
    requested: Factura por emitir
    issued: Factura emitida
    to_cancel: Factura por cancelar
    global: En factura global
    elsewhere: Facturado por otro medio
    void: Solicitud de factura sin efecto
statement:
  monthName: '{{month}} de {{year}}'
  previous: Mes anterior
  next: Mes siguiente
  drawn: Generado el {{date}}.
  drawnOn: Generado el
  basis: Montos en pesos mexicanos. Días y horas de la Ciudad de México.
  print: Imprimir
  workbook: Libro de Excel
  csv: Movimientos en CSV
  summary: Resumen
  gross: Ingresos brutos
  grossHint: Lo que entró menos lo devuelto
  fee: Comisiones
  feeHint: Lo que cobraron Stripe y PayPal
  net: Ingresos netos
  netHint: Los brutos menos las comisiones
  netSoFar: Aún sin las comisiones que faltan
  count: Movimientos
  countUnit_one: movimiento
  countUnit_other: movimientos
  total: Total
  empty: Este mes no tiene movimientos en pesos.
  byKind: Por tipo de movimiento
  byChannel: Por forma de pago
  byPurpose: Por destino
  byProject: Por proyecto
  byForest: Por bosque
  otherCurrencies: En otras monedas, fuera de los totales
  noProject: Sin proyecto
  noForest: Sin bosque
  incomplete: '* Falta al menos una comisión, así que el neto puede cambiar.'
  unknownFees: Sin comisión conocida
  grossWithoutNet: Bruto de los movimientos sin comisión conocida
  grossWithoutNetHint: Su neto está vacío en la hoja de movimientos. Suma este monto a esa columna para llegar a los ingresos netos.
  opening: Al empezar el mes
  closing: Al terminar el mes
  closingSoFar: Hasta ahora
  treesOwed:
    title: Árboles pagados y sin plantar
    given: Pagados
    planted: Plantados
    voided: Anulados o devueltos
  unspentCodes:
    title: Saldo de códigos sin usar
    issued: Emitido
    spent: Usado
    ended: Vencido, cancelado o devuelto
  late:
    title: Cambios después del fin de mes
    enteredOn: Registrado el
    reclassifiedOn: Reclasificado el
    voidedOn: Anulado el
    partial: Estos son los últimos {{shown}} de {{count}}.
  notices:
    running: Este mes aún no termina, así que sus cifras van a cambiar.
    fee_one: Aún no se conoce la comisión de 1 movimiento. El neto no la descuenta.
    fee_other: Aún no se conoce la comisión de {{count}} movimientos. El neto no las descuenta.
    day_one: La fecha de 1 movimiento es estimada, así que podría ser de otro mes.
    day_other: La fecha de {{count}} movimientos es estimada, así que podrían ser de otro mes.
    pesos_one: 1 movimiento en otra moneda ({{amount}}) queda fuera de los totales.
    pesos_other: '{{count}} movimientos en otra moneda ({{amount}}) quedan fuera de los totales.'
    late_one: 1 movimiento se registró o cambió después del fin de mes. Estas cifras ya incluyen su efecto, de {{amount}}.
    late_other: '{{count}} movimientos se registraron o cambiaron después del fin de mes. Estas cifras ya incluyen su efecto, de {{amount}}.'
  see:
    running: Ver lo que va del mes
    fee: Ver cuáles no tienen comisión
    day: Ver las fechas estimadas
    pesos: Ver los de otra moneda
    late: Ver los cambios
    ledger: Movimientos del mes
    payouts: Depósitos del mes
    uninvoiced: Pagos sin factura
chart:
  income: Ingresos antes de comisiones
  hint: Cada mes lleva a su estado, con sus comisiones y su neto.
