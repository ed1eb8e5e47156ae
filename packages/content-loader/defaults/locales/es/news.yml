title: Noticias para los donantes
intro: Cuéntale a cada donante cómo van todos sus árboles, según las últimas visitas y conteos. Nadie recibe más de un correo cada tres meses.
ready_one: '{{count}} donante tiene novedades.'
ready_other: '{{count}} donantes tienen novedades.'
nobody: Por ahora no hay a quién escribirle. Las novedades llegan con cada visita o conteo.
tooSoon_one: '{{count}} donante con novedades recibió noticias hace menos de tres meses. Podrá recibirlas de nuevo el {{date}}.'
tooSoon_other: '{{count}} donantes con novedades recibieron noticias hace menos de tres meses. Los primeros podrán recibirlas de nuevo el {{date}}.'
stopped_one: '{{count}} donante pidió no recibirlas.'
stopped_other: '{{count}} donantes pidieron no recibirlas.'
lastSent: El último envío fue el {{date}}.
untold_one: '{{count}} donante no las recibirá hasta que le avisen de su árbol muerto o de su reemplazo.'
untold_other: '{{count}} donantes no las recibirán hasta que les avisen de sus árboles muertos o de sus reemplazos.'
toReplace: Ver los árboles por reponer
messageHint: Unas líneas tuyas para abrir el correo. Todos las reciben tal como las escribas, en cualquier idioma.
confirm_one: Enviar el correo a {{count}} donante. No se puede deshacer.
confirm_other: Enviar el correo a {{count}} donantes. No se puede deshacer.
inParts: Salen {{count}} cada vez. Repite el envío para los demás.
send: Enviar las noticias
sent_one: '{{count}} correo quedó en la fila para salir'
sent_other: '{{count}} correos quedaron en la fila para salir'
noneSent: No se envió nada, porque ya nadie esperaba noticias
