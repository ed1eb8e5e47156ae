title: Donantes
intro: Cada donante aparece una vez. Se le reconoce por su correo o, si no tiene, por su nombre.
empty: Aún no hay donantes.
open: Ver al donante
openPayer: Ver a quien lo pagó
planted: Plantados
waiting: Por plantar
apart: Lo pagado con códigos y los otros ingresos no son parte de lo donado en total. Un código cuenta para quien lo compró.
knownBy:
  name: No tiene correo, así que aquí se reúnen los donativos sin correo que llevan este nombre. Si son de personas distintas, corrige el nombre o añade el correo en cada donativo.
  gift: Este donativo no dice de quién es, así que no se reúne con ningún otro.
personalData: Descargar o borrar sus datos
state:
  running: Mensual al corriente
  failing: Mensual con fallas
  ended: Dejó de dar cada mes
parts:
  label: Historial del donante
  gifts: Donativos
  trees: Árboles
  mail: Correos
  tax: Facturas
mail:
  empty: No se le ha enviado ningún correo.
  pending: Por enviar
  sent: Enviado
  failed: No se envió
  bounced: Rebotó
tax:
  standing: Cada cobro mensual pide su factura con estos datos
  change: Cambiar o quitar estos datos
  request: Facturar su último pago
  empty: No ha pedido ninguna factura.
monthly:
  title: Donantes mensuales
  gift: Donativo mensual
  totals: Totales de los donantes mensuales
  aMonth: al mes
  unknownDay: No se sabe
  empty: No hay nadie en esta lista.
  lists:
    running: Al corriente
    failing: Con fallas
    lapsed: Dejaron de dar
  names:
    running: Mensuales al corriente
    failing: Mensuales con fallas
    lapsed: Mensuales que dejaron de dar
  meaning:
    running: Su donativo mensual está activo y su último cobro llegó a tiempo.
    failing: Su donativo mensual no ha terminado, pero un cobro falló, PayPal lo suspendió o el pago del mes no ha llegado.
    lapsed: Su donativo mensual terminó y no tienen otro. El total es lo que daban al mes.
