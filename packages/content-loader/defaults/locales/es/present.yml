title: Prepara tu regalo
fields:
  recipientName: Nombre de quien lo recibe
  message: Tus palabras (opcional)
  today: Hoy mismo
  email: Tu correo
hints:
  message: Hasta {{max}} caracteres.
  email: Aquí te enviamos tu comprobante y una copia del código.
errors:
  recipientName: Escribe el nombre de quien lo recibe
effect_one: Regalas un código para {{count}} arbolito.
effect_other: Regalas un código para {{count, number}} arbolitos.
continue: Continuar
noMethods: Por ahora no podemos cobrar regalos en línea. Escríbenos y te ayudamos a hacerlo.
card:
  for: Un regalo para
  someone: Alguien especial
  words: Aquí irán tus palabras.
  from: de parte de {{sender}}
  preview: Esto dirá su correo, junto con el código.
  goesNow: Irá a {{email}} en cuanto se confirme tu pago.
  goesOn: Irá a {{email}} el {{date}}.
