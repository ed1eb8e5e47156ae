invitation:
  subject: Te invitamos al equipo de {{name}}
  heading: Únete al equipo
  intro: Te invitamos al escritorio del equipo de {{name}}.
  roles:
    admin: Ahí podrás llevar todo el trabajo, y decidir quién más entra.
    office: Ahí podrás llevar los donativos, las plantaciones, los mensajes y las publicaciones.
    field: Ahí podrás registrar desde tu teléfono los árboles que plantas y visitas, aunque no tengas señal.
  button: Elegir mi contraseña
  expires:
    one: El enlace sirve una sola vez y vence en un día.
    other: El enlace sirve una sola vez y vence en {{count}} días.
  notYou: No lo compartas. Si no esperabas esta invitación, ignora este correo.
reset:
  subject: Elige una contraseña nueva para {{name}}
  heading: Elige una contraseña nueva
  intro: Recibimos una solicitud para cambiar tu contraseña del escritorio de {{name}}.
  button: Elegir mi contraseña
  expires:
    one: El enlace sirve una sola vez y vence en una hora.
    other: El enlace sirve una sola vez y vence en {{count}} horas.
  notYou: No lo compartas. Si no lo pediste tú, ignora este correo y tu contraseña seguirá igual.
