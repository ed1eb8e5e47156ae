errors:
  unreadable_answer: 'El servidor respondió, pero esta página no puede leer la respuesta. Si estabas haciendo un cambio, puede que ya esté guardado: recarga la página y revísalo antes de repetirlo.'
