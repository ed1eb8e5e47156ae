limitReached:
  subject: El sitio llegó a su límite de {{counted}}
  heading: El sitio llegó a un límite
  intro: El sitio llegó a su límite de {{counted}}, que es de {{limit}} por hora.
  buckets:
    unpaid-checkouts:
      counted: pagos sin terminar
      effect: Mientras eso dure, puede rechazar donativos con tarjeta o PayPal.
    wrong-gift-codes:
      counted: códigos de regalo equivocados
      effect: Mientras eso dure, no acepta ningún código de regalo. Las demás formas de pago siguen funcionando.
    messages:
      counted: mensajes
      effect: Mientras eso dure, el formulario de contacto no acepta más.
    forest-reports:
      counted: informes de impacto
      effect: Mientras eso dure, nadie puede descargar el informe de un bosque.
    registrations:
      counted: registros
      effect: Mientras eso dure, el formulario de registro no acepta más.
    forests:
      counted: bosques nuevos
      effect: Mientras eso dure, nadie puede abrir un bosque personal.
    forest-links:
      counted: enlaces a bosques
      effect: Mientras eso dure, quien perdió el enlace a su bosque no puede pedir otro.
    gifts-links:
      counted: enlaces a donativos
      effect: Mientras eso dure, quien perdió su ID no puede pedir un enlace.
    password-links:
      counted: enlaces para cambiar la contraseña
      effect: Mientras eso dure, quien olvidó su contraseña del escritorio no puede pedir un enlace.
    tax-receipts:
      counted: solicitudes de factura
      effect: Mientras eso dure, puede rechazar solicitudes de factura.
  otherEffect: Mientras eso dure, no acepta más.
  advice:
    shared: Todos los visitantes comparten este límite porque el sitio no distingue sus conexiones. Reenvía este correo a quien administra el sitio; «npm run doctor» le dirá cómo corregirlo.
    site: Si hoy repartieron muchos códigos, pide a quien administra el sitio que suba los límites. Si no, puede que alguien esté tratando de adivinar un código.
  once: Enviamos este aviso una vez al día por cada límite. La página «Hoy» del escritorio dice cuántos intentos se rechazaron.
fields:
  edition: Edición
  date: Fecha
  place: Lugar
registrationNotice:
  nextEdition: La edición del {{date}} ya pasó, así que le dijimos que queda en la lista para la próxima edición.
registrationConfirmation:
  nextEdition: La fecha de esta edición, el {{date}}, ya pasó. Tu registro queda en la lista para la próxima edición.
companyNotice:
  subject: 'Una empresa quiere sumarse: {{name}}'
  heading: Escribió una empresa
  intro: '{{name}} escribió en nombre de una empresa:'
