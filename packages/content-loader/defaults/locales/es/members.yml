title: Equipo
intro: Quién entra al escritorio y qué puede hacer.
you: Tú
cancel: Cancelar
acceptedMeanwhile: Esta persona ya aceptó la invitación. Recarga la página para cambiar su rol o darle de baja.
roles:
  admin: Todo, incluidos el equipo, los datos personales y la bitácora.
  office: Donativos, plantaciones, mensajes y publicaciones.
  field: Plantar, fotografiar, visitar y contar los lotes que se le asignen. No ve donantes ni dinero.
status:
  active: En el equipo
  invited: Invitación pendiente
  undelivered: El correo no llegó
  expired: Invitación vencida
undeliveredHint: Si la dirección está mal escrita, retira esta invitación y haz otra.
lastAdminHint: Es la única persona de administración. Para cambiar su rol o darle de baja, dale primero ese rol a alguien más.
invite:
  open: Invitar a alguien
  hint: Recibirá un enlace para elegir su contraseña. Sirve una vez y dura siete días.
  submit: Enviar invitación
  done: La invitación va en camino a {{email}}
  limited: Ya se enviaron varias invitaciones a ese correo. Espera una hora para enviar otra.
resend:
  action: Reenviar
  done: Va en camino un enlace nuevo. El anterior ya no sirve.
withdraw:
  action: Retirar invitación
  done: Invitación retirada. Su enlace ya no sirve.
role:
  open: Cambiar rol
  submit: Guardar rol
  ownHint: Si dejas la administración, ya no verás esta página ni podrás devolverte el rol.
  done: '{{email}} ahora tiene el rol de {{role}}'
remove:
  action: Dar de baja
  question: '{{email}} perderá el acceso en este momento. Todo lo que registró se conserva. Si trabaja en campo, pídele antes que envíe lo que tenga pendiente en su teléfono.'
  ownQuestion: Perderás tu acceso en este momento, y solo podrás volver con una invitación. Todo lo que registraste se conserva.
  done: '{{email}} ya no tiene acceso'
forgot:
  open: Olvidé mi contraseña
  title: Recupera tu acceso
  intro: Escribe tu correo y te enviaremos un enlace para elegir una contraseña nueva.
  submit: Enviar enlace
  sent: Si {{email}} es de alguien del equipo, el enlace va en camino. Sirve una vez y dura una hora. Si no lo ves, busca en el correo no deseado.
  limited: Se pidieron demasiados enlaces. Usa alguno de los que ya llegaron, o inténtalo de nuevo en una hora.
  back: Volver
link:
  invitationTitle: Te damos la bienvenida
  invitationIntro: Te invitaron al equipo. Elige una contraseña para entrar.
  resetTitle: Elige una contraseña nueva
  resetIntro: Al guardarla se cerrará tu sesión en los demás dispositivos.
  replacesLogin: En este dispositivo está abierta la sesión de {{email}}. Si continúas, se cerrará.
  passwordHint: Al menos {{min}} caracteres. Una frase de varias palabras funciona bien.
  tooLong: Es demasiado larga. Acórtala un poco.
  submit: Guardar y entrar
  expiredTitle: Este enlace ya no sirve
  expiredHelp: Ya se usó, venció o lo reemplazó otro más reciente. Si ya eres del equipo, entra con tu contraseña o pide otro enlace. Si era una invitación, pide que te la reenvíen.
  notNow: Ahora no
  leave: Ir al escritorio
