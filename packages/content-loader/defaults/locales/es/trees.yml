status:
  alive: Visto vivo
  not_found: No localizado
  in_review: En revisión
  awaiting_replacement: Murió
  dead: Murió
  toReplace: Plantaremos otro
opening: Buscando el arbolito…
searchAnother: Busca otro arbolito
map:
  gift: Dónde están estos arbolitos
  donor: Dónde están tus arbolitos
