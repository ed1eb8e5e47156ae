challenge:
  laterEdition: This edition’s date, {{date}}, has passed. It is followed by {{name}} {{year}}, on {{nextDate}}.
  seeEdition: See the {{year}} edition
