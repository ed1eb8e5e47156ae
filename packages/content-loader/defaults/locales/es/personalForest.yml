# Opening a personal forest and looking after it. It may be a memorial, so these words do not celebrate.
title: Tu bosque
subtitle: Aquí lo confirmas, lo compartes y lo ves crecer. No necesitas cuenta ni contraseña, solo el enlace que te enviamos por correo.
new:
  title: Abre tu bosque
  subtitle: Pide árboles por un cumpleaños, una boda o en memoria de alguien. Toma un minuto y no necesitas cuenta.
  steps:
    confirm:
      title: Confírmalo desde tu correo
      text: Con ese mismo enlace podrás editarlo o cerrarlo.
    share:
      title: Compártelo con tu gente
      text: Cada quien dona los árboles que quiera. El dinero nos llega directo, y tú no tienes que cobrar nada.
    plant:
      title: Nosotros los plantamos
      text: Te avisamos del primer donativo, de la meta y de la plantación. Plantamos todos, llegues o no a la meta.
  haveOne: Ya tengo un bosque
form:
  picture: Elige una imagen
  title: Nombre del bosque
  titleHint: Por ejemplo, «Los 30 de Ana» o «En memoria de don Aurelio».
  story: Unas palabras (opcional)
  storyHint: Cuenta por qué lo abres, sin enlaces. Llevas {{typed, number}} de {{max, number}} caracteres.
  quickGoal: ¿Cuántos árboles quieres reunir?
  goal: O escribe tu meta
  goalPrice: Cada árbol cuesta {{price}}.
  goalTotal: Son {{total}} entre todos, a {{price}} por árbol.
  endsOn: Último día (opcional)
  endsOnHint: Sin fecha, sigue abierto hasta que lo cierres.
  email: Tu correo electrónico
  emailHint: Ahí te llega el enlace para confirmarlo. No aparece en la página.
  purpose: El nombre y las palabras de tu bosque serán públicos. Usamos tu correo solo para escribirte sobre él.
  leavesList: Tu bosque está en nuestra lista pública. Si cambias su nombre o sus palabras, saldrá de ella hasta que lo revisemos de nuevo. Su enlace seguirá funcionando.
  open: Abrir mi bosque
  save: Guardar cambios
  cancel: Cancelar
problems:
  title: Ponle un nombre de {{min}} a {{max}} caracteres
  titleLink: El nombre no puede llevar enlaces ni correos. Si no lleva ninguno, deja un espacio después de cada punto
  story: Acorta tus palabras a {{max, number}} caracteres
  storyLink: Tus palabras no pueden llevar enlaces ni correos. Si no llevan ninguno, deja un espacio después de cada punto
  goal: Elige una meta de {{min, number}} a {{max, number}} árboles
  day: Escribe una fecha válida, o déjala en blanco
  pastDay: Ese día ya pasó. Elige otro, o déjalo en blanco
  email: Escribe un correo válido, como nombre@ejemplo.org
failures:
  unreachable: No recibimos respuesta. Revisa tu conexión e inténtalo de nuevo.
  expired: Este enlace ya no sirve. Recarga la página para pedir otro.
  notLoaded: No pudimos cargar tu bosque. Revisa tu conexión.
limits:
  address: Recibimos hasta {{limit, number}} solicitudes por hora desde una misma conexión. Inténtalo más tarde.
  shared: Recibimos hasta {{limit, number}} solicitudes por hora entre todos los visitantes. Inténtalo más tarde.
  subject: Enviamos hasta {{limit, number}} enlaces por hora a un mismo correo. Busca el último en tu bandeja o en el correo no deseado.
sent:
  title: Revisa tu correo
  to: Tu enlace va en camino a
  next: Ábrelo y confirma tu bosque. Hasta entonces, nadie más puede verlo.
  late: Si no llega en unos minutos, busca en el correo no deseado.
  mend: Corregir mi correo
link:
  noLink:
    title: Pide el enlace a tu bosque
    text: Escribe el correo con el que lo abriste, y te enviamos un enlace para compartirlo, editarlo o cerrarlo.
  expired:
    title: Este enlace ya no sirve
    text: Pide otro con el correo de tu bosque. Si no lo confirmaste en sus primeros días, se borró y puedes abrir uno nuevo.
  send: Enviarme el enlace
  purpose: Usamos tu correo solo para enviarte el enlace.
  sent: Si ese correo tiene un bosque, su enlace va en camino.
  openOne: Abrir un bosque nuevo
unconfirmed:
  title: Solo falta confirmarlo
  text: Al confirmar, cualquiera que tenga su enlace podrá verlo y donar.
confirm:
  goal_one: 'Meta: {{count}} árbol.'
  goal_other: 'Meta: {{count}} árboles.'
  endsOn: 'Último día: {{day}}.'
  press: Confirmar mi bosque
open:
  title: Tu bosque está abierto
  text: Compártelo con quienes quieras invitar.
closed:
  title: Tu bosque está cerrado
  text: Su página sigue a la vista y sus árboles se plantan igual, pero ya no recibe nuevos donativos.
ended:
  title: Tu bosque llegó a su último día
  text: Su página sigue a la vista y sus árboles se plantan igual. Para que reciba más donativos, edítalo y cambia o quita la fecha.
hidden:
  title: Ocultamos este bosque
  text: Nuestro equipo ocultó su página, y ya no recibe nuevos donativos. Los árboles donados se plantan igual. Si crees que es un error, escríbenos.
  contact: Escribirnos
share:
  see: Ver la página del bosque
  notThisPage: No compartas la dirección de esta página, porque sirve para editar tu bosque.
manage:
  title: Ajustes
  listed: Aparece en nuestra lista de bosques.
  unlisted: Solo lo encuentra quien tiene su enlace. Saldrá en nuestra lista de bosques si el equipo lo aprueba.
  closing: Si lo cierras, deja de recibir donativos. Puedes reabrirlo después.
  edit: Editar
  editTitle: Edita tu bosque
  saved: Cambios guardados
  close: Cerrar el bosque
  reopen: Reabrir el bosque
