limitedShared: Recibimos hasta {{max, number}} mensajes por hora entre todos los visitantes. Inténtalo más tarde o escríbenos por correo.
company:
  title: Suma a tu empresa
  intro: Tu mensaje nos llegará como el de una empresa. Cuéntanos cuál es y qué quieren hacer.
updates:
  label: Quiero recibir novedades por correo (opcional)
  hint: Campañas y eventos. Te pediremos confirmarlo, y podrás salir cuando quieras.
  purpose: Usamos tus datos para responderte, y tu correo también para las novedades.
