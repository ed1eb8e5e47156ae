# One page serves birthdays and memorials, so these words stay calm.
absent:
  loading: Cargando el bosque
  failed: No pudimos cargar este bosque
  failedText: Revisa tu conexión e inténtalo de nuevo.
  unknown: No encontramos este bosque
  unknownText: Puede que el enlace esté incompleto, o que el bosque no esté publicado.
  all: Ver otros bosques
  donate: Donar árboles
hero:
  logo: Logotipo de {{title}}
  give: Sumar un árbol
  giveWithout: Donar sin este bosque
  first: Este bosque espera su primer árbol.
  missing_one: Falta {{count}} árbol para la meta.
  missing_other: Faltan {{count}} árboles para la meta.
  reached: La meta se cumplió, y cada árbol nuevo sigue contando.
  ended: Este bosque ya no recibe donaciones. La tuya planta árboles, aunque no contará para él.
story:
  title: Por qué este bosque
  where: Dónde crece
  anywhere: En cualquiera de nuestros proyectos.
  money: A dónde va tu donación
  moneyText: Directo a {{name}}, que planta y cuida los árboles.
  endsOn: Último día
givers:
  title: Quiénes lo hacen crecer
  gifts_one: '{{count}} donación.'
  gifts_other: '{{count}} donaciones.'
  named: Solo aparecen quienes eligieron mostrar su nombre.
  nobodyNamed_one: No lleva un nombre público.
  nobodyNamed_other: Ninguna lleva un nombre público.
  latest: Lo más reciente
  largest: Con más árboles
  trees_one: '{{count}} árbol'
  trees_other: '{{count}} árboles'
planted:
  eyebrow: Ya echó raíces
  title_one: '{{count}} árbol plantado'
  title_other: '{{count}} árboles plantados'
  map: Dónde están los árboles de este bosque
  photo: Foto {{number}} de las plantaciones de este bosque
giving:
  title: Suma tus árboles
  intro: Cada uno cuenta para este bosque, y tú recibes tu certificado.
  open: Abrir el formulario
  failed: No pudimos cargar el formulario.
share:
  title: Comparte este bosque
  intro: Un mensaje tuyo puede traer el siguiente árbol.
  whatsapp: Compartir por WhatsApp
  message: '{{title}}. Mira cómo crece este bosque:'
  copy: Copiar enlace
  copied: Enlace copiado al portapapeles
  notCopied: No se pudo copiar el enlace
  poster: Cartel con código QR
poster:
  back: Volver al bosque
  print: Imprimir
  call: Escanea y suma un árbol
  callEnded: Escanea y conoce este bosque
  goal_one: 'La meta: {{count}} árbol'
  goal_other: 'La meta: {{count}} árboles'
  until: Hasta el {{day}}
  code: Código QR que abre este bosque
list:
  title: Bosques
  subtitle: Campañas, empresas y personas que reúnen árboles bajo un mismo nombre.
  heading: Todos los bosques
  more: Ver más bosques
  empty: Todavía no hay bosques públicos. El tuyo puede ser el primero.
  failed: No pudimos cargar los bosques.
invitation:
  title: Árboles para quien tú quieras
  own: Abre tu bosque
  ownText: Reúne árboles por una fecha especial o en memoria de alguien. Toma un minuto y no necesitas cuenta.
  present: Regala árboles
  presentText: Enviamos un código de regalo con tus palabras, el día que elijas.
