challenge:
  laterEdition: La fecha de esta edición, el {{date}}, ya pasó. Le sigue {{name}} {{year}}, el {{nextDate}}.
  seeEdition: Ver edición {{year}}
