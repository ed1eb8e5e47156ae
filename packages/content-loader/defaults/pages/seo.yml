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

updates:
  title:
    es: Nuestras novedades
    en: Our updates
  description:
    es: Confirma que quieres recibir nuestras novedades por correo, o sal de la lista.
    en: Confirm that you want our updates by e-mail, or leave the list.
  picture:
    file: donate/recurring.jpg

stopNews:
  title:
    es: Noticias de tus árboles
    en: News of your trees
  description:
    es: Deja de recibir las noticias de tus árboles, o vuelve a pedirlas.
    en: Stop the news of your trees, or ask for it again.
  picture:
    file: donate/recurring.jpg

forests:
  title:
    es: Bosques
    en: Forests
  description:
    es: Campañas, empresas y personas que reúnen árboles bajo un mismo nombre. Súmate a un bosque o abre el tuyo.
    en: Campaigns, companies and people who gather trees under one name. Join a forest or open your own.
  picture:
    file: forests/grove.jpg

forest:
  title:
    es: Ayuda a que crezca este bosque
    en: Help this forest grow
  description:
    es: Alguien está reuniendo árboles por una buena razón. Mira cuántos van y suma el tuyo.
    en: Someone is gathering trees for a good reason. See how many there are, and add yours.
  picture:
    file: forests/grove.jpg

newForest:
  title:
    es: Abre tu bosque
    en: Open your forest
  description:
    es: Pide árboles en tu cumpleaños, en tu boda o en memoria de alguien. Toma un minuto y no necesitas cuenta.
    en: Ask for trees on your birthday, at your wedding or in someone’s memory. It takes a minute and needs no account.
  picture:
    file: forests/birthday.jpg

myForest:
  title:
    es: Tu bosque
    en: Your forest
  description:
    es: Confirma, edita o cierra tu bosque con el enlace que te enviamos.
    en: Confirm, edit or close your forest with the link that we sent you.
  picture:
    file: forests/grove.jpg

present:
  title:
    es: Regala árboles
    en: Give trees as a present
  description:
    es: Compra un código de regalo y lo enviamos por correo, con tus palabras, el día que elijas.
    en: Buy a gift code and we e-mail it, with your words, on the day that you choose.
  picture:
    file: present/hero.jpg
