failures:
  price_changed: Los precios cambiaron desde que abriste esta página, y no te hemos cobrado nada. Recárgala para verlos.
  gift_code_cancelled: Ese código de regalo se canceló. Pide otro a quien te lo dio.
  already_requested: Esta donación ya tiene una solicitud, y no la cambiamos. Para verla o corregirla, usa el enlace del correo que te enviamos sobre tu solicitud de factura.
# By what is counted, and then by whose: one connection, all visitors, one e-mail or donation, or the whole site.
limits:
  unpaid-checkouts:
    address: Desde tu conexión quedaron {{limit, number}} pagos sin terminar en una hora, que es el límite. Inténtalo más tarde o desde otra red, como tus datos móviles.
    shared: Entre todos los visitantes quedaron {{limit, number}} pagos sin terminar en una hora, que es el límite. Inténtalo en unos minutos.
    subject: Con este correo quedaron {{limit, number}} pagos sin terminar en una hora, que es el límite. Si tienes una ficha de pago, aún puedes usarla. Si no, inténtalo más tarde.
  wrong-gift-codes:
    address: Desde tu conexión se escribieron {{limit, number}} códigos equivocados en una hora, que es el límite. Prueba tu código más tarde o desde otra red, o elige otra forma de pago.
    site: En todo el sitio se escribieron {{limit, number}} códigos equivocados en una hora, que es el límite. Prueba tu código más tarde o elige otra forma de pago.
  gifts-links:
    address: Enviamos hasta {{limit, number}} enlaces por hora desde una misma conexión. Inténtalo más tarde.
    shared: Enviamos hasta {{limit, number}} enlaces por hora entre todos los visitantes. Inténtalo más tarde.
  gifts-links-to-mailbox:
    subject: Enviamos hasta {{limit, number}} enlaces por hora a un mismo correo. Busca el último en tu bandeja o en el correo no deseado.
  tax-receipts:
    address: Recibimos hasta {{limit, number}} solicitudes de factura por hora desde una misma conexión. Inténtalo más tarde.
    shared: Recibimos hasta {{limit, number}} solicitudes de factura por hora entre todos los visitantes. Inténtalo más tarde.
    subject: Recibimos hasta {{limit, number}} solicitudes de factura por hora para una misma donación. Inténtalo más tarde.
chosenForest:
  open: Tu donación hará crecer este bosque
  leave: Donar sin sumarme a él
  ended: Este bosque ya cerró
  without: Tu donación planta árboles aunque no cuente para él.
  unknown: No encontramos el bosque de tu enlace. Tu donación planta árboles aunque no cuente para él.
  loading: Buscando el bosque de tu enlace…
  failed: No pudimos cargar el bosque de tu enlace. Si sigue abierto, tu donación contará para él.
