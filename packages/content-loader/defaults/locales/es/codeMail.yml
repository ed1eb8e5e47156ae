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
