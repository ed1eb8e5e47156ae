title: Lista de novedades
intro: Quienes confirmaron por correo que quieren las novedades de la organización. Antes de cada envío, descarga la lista y reemplaza con ella la de tu servicio de correo, para que nadie que salió siga ahí. No son las noticias de los árboles de cada donante.
empty: Nadie lo ha confirmado todavía.
sources:
  donation: Un donativo
  message: Un mensaje
withdraw: Dar de baja
withdrawQuestion: '{{email}} saldrá de la lista. Solo esa persona puede volver a entrar.'
withdrawn: Salió de la lista
