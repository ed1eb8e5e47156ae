anyProject: El que elija cada persona
search: Código, nombre o correo
forest:
  hint: Sus árboles y su dinero contarán para ese bosque.
  agreed: Contará para este bosque, a su precio acordado de {{price}} por árbol sin foto.
  itsProject: 'El del bosque: {{name}}'
  keepPrices: Los códigos conservan el precio acordado, {{tree}} por árbol, y el de hoy con foto, {{photo}}.
plants:
  gift_one: Este monto planta 1 árbol.
  gift_other: Este monto planta {{count, number}} árboles.
  code_one: Cada uno planta 1 árbol.
  code_other: Cada uno planta {{count, number}} árboles.
  left: Sobran {{left}}.
  none: No alcanza para un árbol.
status:
  waiting: Por enviar
  sent: Enviado
  bounced: Rebotó
  failed: Falló el envío
  none: No se envió
  erased: Destinatario borrado
filters:
  sent: Enviados
  waiting: Por enviar
  unsent: No llegaron
  unmailed: Sin destinatario
correct:
  title: Corregir el correo
  titleUnsent: Corregir o enviar de nuevo
  hint: Si lo cambias, la nueva dirección recibe un código nuevo y este deja de servir.
  send: Guardar y enviar
mail:
  open: Enviar por correo
  title: Enviar códigos por correo
  intro: Cada persona recibe un mensaje con su propio código del lote «{{label}}».
  pasted: Pegar los correos
  file: Subir un Excel o CSV
  pastedHint: Uno por línea. Para saludar por su nombre, escribe «Ana Ruiz, ana@example.org», o pega las dos columnas de tu hoja.
  fileHint: Con una columna «Correo» y, si quieres, otra «Nombre».
  messageHint: Unas palabras para todos. Di de parte de quién es el regalo.
  review: Revisar la lista
reasons:
  invalid: No es un correo. Si lleva un nombre, sepáralo con una coma.
  missing: Falta el correo.
  repeated: Ya está más arriba en la lista.
  badName: El nombre es demasiado largo, o perdió letras al guardarse.
  brokenQuotes: Hay unas comillas sin cerrar, y no se leyó lo que sigue.
review:
  title_one: 1 persona recibirá un código
  title_other: '{{count, number}} personas recibirán un código'
  nobody: No hay nadie nuevo en esta lista
  fromFile: Del archivo «{{fileName}}».
  fromSheet: De la hoja «{{worksheet}}» de «{{fileName}}». Las demás hojas no se leyeron.
  people: Se les enviará
  doubts: Se les enviará, pero revísalos
  likely: ¿Será {{email}}?
  faults: Se quedan fuera
  mailed: Ya tienen su código
  corrected: Se corrigió a {{email}}.
  all: Ver todos
  fewer: Ver menos
  tooFew_one: Falta 1 código, porque el lote tiene {{free, number}} libres. Acorta la lista o crea otro lote.
  tooFew_other: Faltan {{count, number}} códigos, porque el lote tiene {{free, number}} libres. Acorta la lista o crea otro lote.
  before: Los correos usan hasta la mitad del cupo diario, así que una lista larga puede tardar días. Si ya repartiste a mano códigos de este lote, usa otro, porque podrían repetirse.
  send_one: Enviar 1 código
  send_other: Enviar {{count, number}} códigos
  queued_one: 1 correo quedó por enviar
  queued_other: '{{count, number}} correos quedaron por enviar'
  overtaken: Todos tenían ya su código, así que no enviamos nada
  noAddresses: No encontramos ningún correo en la lista.
  manyColumns: Hay correos en más de una columna. Llama «Correo» solo a la que quieres usar.
  tooMany: La lista tiene más de {{max, number}} personas. Divídela en varias.
