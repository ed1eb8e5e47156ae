title: Noticias
