status:
  alive: Visto con vida
  not_found: No localizado
  in_review: En revisión
  awaiting_replacement: Murió, por reponer
  dead: No sobrevivió
opening: Buscando el arbolito…
searchAnother: Busca otro arbolito
map:
  gift: Dónde están estos arbolitos
  donor: Dónde están tus arbolitos
