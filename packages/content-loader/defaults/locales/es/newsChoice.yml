title: Noticias de tus árboles
stopped: Listo. Ya no te mandaremos noticias de tus árboles.
stillComes: Tus recibos y los avisos de plantación y de reemplazo seguirán llegando.
resume: Sí las quiero
wanted: Volverás a recibir noticias de tus árboles, una vez cada tres meses como mucho.
stop: Dejar de recibirlas
badLink: Este enlace está incompleto o ya no sirve, así que no cambiamos nada. Ábrelo de nuevo desde el correo, o escríbenos.
contact: Escríbenos
failed: No pudimos guardar tu decisión. Revisa tu conexión y vuelve a intentarlo.
