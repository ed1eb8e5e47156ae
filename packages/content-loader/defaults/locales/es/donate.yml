asPresent: ¿Es para alguien más? Regálale árboles el día que elijas.
paypalRedirect: El botón de PayPal no funcionó aquí. Pulsa «Finalizar» y te llevamos a la página de PayPal.
hints:
  listedInForest: Si donas a un bosque, también se verá en su página.
  giftCode: Tu código conserva los precios del día en que se creó.
  notPrinted: El certificado no puede imprimir «{{words}}». Si quieres que aparezca ahí, escríbelo con letras latinas.
missing:
  wholeCount: un número entero de arbolitos
newPrice:
  today: El precio cambió desde que abriste esta página, y ahora es de {{price}} por arbolito. No te hemos cobrado nada. Revisa el total antes de continuar.
  ofCode: Con tu código, cada arbolito cuesta {{price}}, como el día en que se creó. Aún no lo usamos. Revisa el total antes de continuar.
emailOffer:
  question: Escribiste {{email}}. ¿Quisiste decir {{likely}}?
  take: Usar {{likely}}
  taken: Listo. Usaremos {{email}}.
codeIsReady: Ya pusimos tu código de regalo, {{code}}. Con él pagarás en el siguiente paso, sin tarjeta.
detour:
  project: Tu código planta en {{name}}, y no en el proyecto que elegiste.
  otherProject: Tu código planta en otro proyecto, que verás en tu recibo.
  forest: Tu código suma al bosque de quien te lo dio, y no a este.
updates:
  label: Quiero recibir novedades por correo
  hint: Campañas y eventos. Después de tu pago te pediremos confirmarlo, y podrás salir cuando quieras.
fields:
  commonCounts: Cantidades frecuentes
assurance:
  takenBy: El cobro lo hace {{providers}}. Tu tarjeta nunca pasa por este sitio.
  either: '{{first}} o {{second}}'
  someProvider: un procesador de pagos
  someOrganization: La organización
  plain: '{{organization}} recibe tu donación.'
  anywhere: '{{organization}} recibe tu donación y la usa donde más se necesite.'
  project: '{{organization}} recibe tu donación para el proyecto {{project}}.'
  forest: '{{organization}} recibe tu donación, que suma a este bosque.'
