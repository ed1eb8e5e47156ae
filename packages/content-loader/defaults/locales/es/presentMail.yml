# The e-mails about a present. "one" and "other" are the singular and the plural.

# What the buyer reads on Stripe's or PayPal's page.
checkout:
  one: 'Regalo: código para plantar {{count}} arbolito'
  other: 'Regalo: código para plantar {{count}} arbolitos'

# For the recipient.
present:
  subject:
    one: '{{sender}} te regala {{count}} arbolito'
    other: '{{sender}} te regala {{count}} arbolitos'
  heading: Un regalo para ti, {{recipient}}
  intro:
    one: '{{sender}} pensó en ti y te regala {{count}} arbolito.'
    other: '{{sender}} pensó en ti y te regala {{count}} arbolitos.'
  anonymous: Alguien
  paid: Tu regalo ya está pagado. Usa este código cuando quieras y nosotros nos encargamos de plantar. Recibirás un certificado y un ID para seguir cada árbol.
  why: Quien te hace este regalo nos dio tu correo solo para enviártelo. No te añadimos a ninguna lista.

# For the buyer.
someone: alguien
delivery:
  unpaid: Tu regalo para {{recipient}} saldrá cuando llegue el pago, y no antes del {{date}}.
  scheduled: Lo enviaremos a {{email}} la mañana del {{date}}, hora de la Ciudad de México.
  sending: Ya va en camino a {{email}}.
  sent: Lo enviamos a {{email}} el {{date}}.
  failed: No pudimos entregar tu regalo para {{recipient}} en {{email}}.
  stopped: No enviaremos el correo a {{recipient}}.
  erased: Borramos los datos de quien lo recibe, así que no le escribiremos.
handOver:
  label: El código del regalo
  plants:
    one: Planta {{count}} arbolito
    other: Planta {{count}} arbolitos
  text: También puedes entregarlo tú. Los árboles se plantan cuando se usa el código, y sus ID y su certificado son para quien lo use.
receipt:
  subject: Tu regalo está listo ({{id}})
  intro:
    one: Recibimos {{amount}} por tu regalo de {{count}} arbolito para {{recipient}}.
    other: Recibimos {{amount}} por tu regalo de {{count}} arbolitos para {{recipient}}.
  open: Ver mi regalo
  change: Ver o cambiar el envío
refunded:
  left:
    one: El código de tu regalo ahora alcanza para {{count}} arbolito.
    other: El código de tu regalo ahora alcanza para {{count}} arbolitos.
  noneLeft: El código de tu regalo ya no alcanza para ningún arbolito.
  planted: Los arbolitos que ya se donaron con él se conservan.
bounced:
  subject: Tu regalo no llegó ({{id}})
  heading: No pudimos entregar tu regalo
  advice: Puede que la dirección tenga un error. Corrígela y lo enviamos de nuevo.
  button: Corregir la dirección
