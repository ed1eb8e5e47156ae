# The e-mails to the owner of a personal forest. It may be a memorial, so they do not celebrate.
see: Ver el bosque
manage: Administrar mi bosque
keepPrivate: No reenvíes este correo, porque con él se puede editar o cerrar tu bosque.
linkLasts: Su enlace dura {{days}} días, y siempre puedes pedir otro.
confirm:
  subject: Confirma tu bosque en {{name}}
  heading: Confirma tu bosque
  intro: Recibimos una solicitud para abrir un bosque en {{name}} con este correo. Revísalo y confírmalo en los próximos {{days}} días, y estará listo para compartir.
  button: Revisar y confirmar
  notYou: Si no fuiste tú, ignora este correo. El bosque no se publicará, y lo borraremos junto con tu dirección en {{days}} días.
link:
  subject:
    one: El enlace a tu bosque
    other: Los enlaces a tus bosques
  intro:
    one: Aquí tienes el enlace para compartir, editar o cerrar tu bosque.
    other: Aquí tienes los enlaces para compartir, editar o cerrar tus bosques.
  unconfirmed: Un bosque sin confirmar
  notYou: Si no lo pediste tú, ignora este correo. Nada ha cambiado.
firstGift:
  subject: «{{title}}» recibió su primer donativo
  heading: Tu bosque empieza a crecer
  intro: Llegó el primer donativo a «{{title}}», que ya lleva {{trees}} de su meta de {{goal}}.
  next: No te escribiremos por cada donativo, pero sí por la meta y cuando plantemos sus árboles.
goal:
  subject: «{{title}}» llegó a su meta
  heading: Tu bosque llegó a su meta
  intro:
    one: «{{title}}» ya tiene su árbol. Gracias por hacerlo posible.
    other: «{{title}}» ya reúne {{count}} árboles. Gracias a ti y a quienes te acompañaron.
  stillOpen: El bosque sigue abierto. Puedes dejarlo así, subir la meta o cerrarlo.
planted:
  subject: Plantamos árboles de «{{title}}»
  heading: Tu bosque ya echa raíces
  intro:
    one: Un árbol de «{{title}}» ya está en la tierra. En la página del bosque puedes ver dónde crece.
    other: Ya están en la tierra {{count}} árboles de «{{title}}». En la página del bosque puedes ver dónde crecen.
  waiting:
    one: Falta uno por plantar. Te daremos noticias como mucho una vez al mes.
    other: Faltan {{count}} por plantar. Te daremos noticias como mucho una vez al mes.
