impact:
  title:
    es: Nuestro impacto
    en: Our impact
  description:
    es: >-
      Cuántos árboles se han donado, cuántos plantamos y cuántos sobreviven, por proyecto, especie y
      año, con un mapa y los datos para descargar.
    en: >-
      How many trees were given, how many we planted and how many survive, by project, species and
      year, with a map and the data to download.
  picture:
    file: home/hero.jpg

stopNews:
  title:
    es: Noticias de tus árboles
    en: News of your trees
  description:
    es: Deja de recibir las noticias de tus árboles, o vuelve a pedirlas.
    en: Stop the news of your trees, or ask for it again.
  picture:
    file: donate/recurring.jpg
