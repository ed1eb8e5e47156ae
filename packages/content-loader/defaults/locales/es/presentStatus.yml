title_one: Regalo de {{count}} arbolito
title_other: Regalo de {{count, number}} arbolitos
titleFor_one: '{{count}} arbolito para {{name}}'
titleFor_other: '{{count, number}} arbolitos para {{name}}'
delivery:
  unpaid: Irá a {{email}} cuando se confirme el pago, y no antes del {{date}}.
  scheduled: Irá a {{email}} la mañana del {{date}}, hora de la Ciudad de México.
  sending: Va en camino a {{email}}.
  sent: Lo enviamos a {{email}} el {{date}}.
  failed: No pudimos entregarlo en {{email}}. Corrige la dirección, o entrega tú el código.
  stopped: Su correo no se enviará.
  erased: Borramos los datos de quien lo recibe, así que no le escribiremos.
code:
  plants_one: Este código alcanza para {{count}} arbolito
  plants_other: Este código alcanza para {{count, number}} arbolitos
  handOver: También puedes entregarlo tú. Los ID de los árboles y el certificado son para quien lo use al donar.
  empty: Su código ya no alcanza para más arbolitos.
  copy: Copiar el código
  copied: Código copiado
  copyFailed: No se pudo copiar. Selecciona el código y cópialo.
change:
  title: Cambiar la dirección o el día
  orSendNow: Cambiar el envío o enviarlo ya
  save: Guardar
  send: Enviar ahora
  working: Un momento...
  saved: Listo.
  tooLate: Ya no se pudo cambiar el envío.
fields:
  recipientEmail: Correo de quien lo recibe
  timing: ¿Cuándo lo enviamos?
  now: Ahora
  oncePaid: Al pagar
  later: Otro día
  sendOn: Día del envío
hints:
  recipientEmail: Solo lo usamos para enviarle tu regalo.
  likely: ¿Quisiste decir {{likely}}?
  sendOn: Sale a las 8 de la mañana, hora de la Ciudad de México. Si eliges hoy, sale de inmediato.
errors:
  recipientEmail: Revisa el correo de quien lo recibe
  sendOn: Elige el día del envío
  past: Ese día ya pasó en la Ciudad de México. Elige hoy o un día posterior.
  tooFar: Elige un día dentro de los próximos doce meses
