title: Nuestras novedades
asked: ¿Quieres recibir nuestras novedades por correo?
askedDetail: Te contaremos de campañas, eventos y proyectos. No quedas en la lista hasta que lo confirmes aquí.
confirm: Sí, quiero recibirlas
confirmed: Estás en la lista de novedades.
confirmedDetail: Puedes salir cuando quieras, con este mismo enlace.
withdraw: Salir de la lista
withdrawn: Ya no estás en la lista de novedades.
withdrawnDetail: Un envío que ya estaba preparado todavía podría llegarte.
rejoin: Volver a la lista
apart: Tus recibos y las noticias de tus propios árboles no dependen de esta lista.
badLink: Este enlace está incompleto o ya venció, así que no cambiamos nada. Ábrelo de nuevo desde el correo, o escríbenos.
contact: Escríbenos
failed: No tuvimos respuesta. Revisa tu conexión y vuelve a intentarlo.
mail:
  subject: Confirma que quieres las novedades de {{name}}
  heading: ¿Te mandamos nuestras novedades?
  intro: Marcaste la casilla para recibir por correo las campañas, los eventos y los proyectos de {{name}}. Solo falta que lo confirmes.
  button: Ir a confirmar
  keep: 'Guarda este correo: con el mismo enlace puedes salir de la lista.'
  notYou: Si no lo pediste tú, no hagas nada. No quedarás en la lista, y el enlace vencerá en {{days}} días.
