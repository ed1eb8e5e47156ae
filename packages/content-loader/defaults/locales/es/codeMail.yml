code:
  label: Tu código de regalo
  plants:
    one: Planta un arbolito
    other: Planta {{count}} arbolitos
  button:
    one: Plantar mi arbolito
    other: Plantar mis arbolitos
  expires: Puedes usarlo hasta el {{date}}.
  byHand: Si el botón no abre, escribe el código al pagar en {{address}}.
  private: Quien tenga el código puede usarlo, así que no lo publiques.
mailed:
  subject:
    one: Te regalaron un arbolito para plantar
    other: Te regalaron {{count}} arbolitos para plantar
  heading:
    one: Un arbolito te espera
    other: '{{count}} arbolitos te esperan'
  greeting: Hola, {{name}}.
  greetingToAnyone: Hola.
  intro: Usa este código en el sitio de {{organization}} y plantaremos a tu nombre, sin que pagues nada.
  project: El lugar será {{project}}.
  forest: Lo que plantes se suma al bosque «{{forest}}».
  seeForest: Mira cómo va el bosque
  why: Quien te hace este regalo nos dio tu correo. Solo lo usamos para entregarte el código.
