kinds:
  campaign: Campaña
  company: Empresa
  personal: Personal
picker:
  none: Ninguno
  search: ¿No está en la lista? Búscalo por su nombre
  found_one: Hay 1 bosque en la lista de arriba. Elígelo ahí.
  found_other: Hay {{count}} bosques en la lista de arriba. Elige uno ahí.
  noMatch: Ningún bosque coincide.
list:
  intro: Un bosque es una página que reúne donativos bajo un nombre. El equipo crea campañas y bosques de empresas, y los personales los abre cualquiera desde el sitio.
  new: Crear un bosque
  search: Título, dirección o correo
  empty: Todavía no hay bosques.
states:
  waiting: Por aprobar
  open: Abiertos
  ended: Terminados o cerrados
  hidden: Ocultos
status:
  hidden: Oculto
  closed: Cerrado
  ended: Terminó
  waiting: Por aprobar
  featured: Destacado
  open: Abierto
  unlisted: Abierto, solo con enlace
form:
  edit: Editar el bosque
  newIntro: Su página se podrá abrir en cuanto lo crees.
  editIntro: Los cambios se ven en su página al guardar. Su dirección no cambia.
  notPersonal: Un bosque personal solo lo edita quien lo abrió. Si algo no debe verse, ocúltalo.
  create: Crear el bosque
  created: Bosque creado
  titleHint: En español. Para una empresa, puede ser su nombre.
  shortTitle: Escribe al menos {{min}} caracteres
  slugHint: Su página será {{address}}, y ya no podrá cambiarse.
  badSlug: Escribe al menos una letra o un número
  slugTaken: Otro bosque ya usa esa dirección. Escribe una distinta en «Dirección», por ejemplo con el año.
  storyHint: Texto sencillo. Deja una línea en blanco entre párrafos.
  englishHint: Sin él, la página en inglés muestra el texto en español.
  endsOnHint: Después se podrá leer, pero ya no recibirá donativos.
  anyProject: El que elija cada donante
  priceHint: En pesos. Vale para sus transferencias y sus códigos desde ahora, y el público no lo ve.
  unlikelyPrice: Escribe lo que cuesta un solo árbol
  listedHint: Si no, solo lo ve quien tenga su enlace, y los buscadores no lo muestran.
  featuredHint: Aparece en la portada y en Donar mientras esté abierta. Sustituye a la que esté destacada.
  newPicture: Foto nueva
  uploadPicture: Subir una foto
  pictureHint: Mejor si es horizontal. Se guarda sin su ubicación ni los datos de la cámara.
  uploadLogo: Subir el logotipo
  replaceLogo: Cambiar el logotipo
  removeLogo: Quitarlo
  logoHint: PNG, JPEG, WebP o SVG. Se verá sobre fondo blanco, en su página y en su informe.
  notALogo: No pudimos abrir este archivo. Pide a la empresa su logotipo en PNG, JPEG, WebP o SVG.
  blankLogo: Este logotipo es blanco o está vacío, y no se vería sobre fondo blanco. Pide a la empresa su versión a color.
  stillReading: Espera un momento a que se prepare la imagen
record:
  edit: Editar
  gifts: Ver sus donativos
  isHidden: Está oculto, así que nadie puede abrir su página, su widget ni su informe.
  hasEnded: Pasó su último día. Para que reciba donativos de nuevo, cambia esa fecha.
  hasEndedPersonal: Pasó su último día. Solo quien lo abrió puede cambiar esa fecha.
  close: Cerrar el bosque
  closeQuestion: Su página se podrá leer, pero ya no recibirá donativos nuevos. Los mensuales y sus códigos siguen contando. Podrás reabrirlo.
  closed: Bosque cerrado
  reopen: Reabrir el bosque
  reopened: Bosque reabierto
  hide: Ocultar el bosque
  hideQuestion: Nadie podrá abrir su página ni donarle. Sus donativos y sus árboles se quedan, y podrás volver a mostrarlo.
  hidden: Bosque oculto
  show: Volver a mostrar
  shown: El bosque vuelve a verse
review:
  title: Lo que escribió
  waiting: Ya funciona para quien tenga su enlace. Si lo apruebas, aparecerá también en la lista de bosques y en los buscadores.
  isApproved: Está aprobado. Si su texto cambia, saldrá de la lista hasta que lo aprueben otra vez.
  isUnlisted: Está fuera de la lista. Solo lo ve quien tenga su enlace.
  approve: Aprobar
  approved: Bosque aprobado
  leave: Dejar fuera de la lista
  withdraw: Retirar la aprobación
  left: El bosque quedó fuera de la lista
  changed: No se guardó, porque su texto cambió mientras lo leías. Arriba está el nuevo.
money:
  title: Transferencias y códigos
  transfer: Registrar una transferencia
  codes: Crear códigos
planting:
  title: Plantar sus árboles
  waiting_one: 1 árbol espera a que lo planten.
  waiting_other: '{{trees}} árboles esperan a que los planten.'
  nothingWaits: Ninguno de sus árboles está en espera.
  credited: Plantaciones acreditadas
  anyForest: Cualquiera, por antigüedad
  forestHint: Si eliges uno, solo se toman árboles donados a ese bosque.
  onlyOf: Solo cuentan los árboles de «{{title}}».
  noneWaiting: Ese bosque no tiene árboles en espera que puedan ir a este proyecto.
credit:
  title: Acreditar a un bosque
  current: Acreditada a «{{title}}»
  hint: Para un equipo del Lemon Challenge, por ejemplo. Toda la plantación entra en el informe de ese bosque, y su avance no cambia.
move:
  first: Sumar a un bosque
  title: Cambiar de bosque
  hint: Sus árboles y su dinero contarán ahí, con sus renovaciones si es mensual. Su precio y su proyecto no cambian.
  saleHint: Solo se mueve el dinero de la compra. Sus códigos siguen siendo del bosque para el que se crearon.
widget:
  language: Idioma del widget
  title: Widget para otro sitio
  intro: Quien pegue esta línea en el HTML de su sitio mostrará el avance del bosque y un botón para donar.
  line: Línea para pegar
  copy: Copiar la línea
  copied: Línea copiada
  failed: No se pudo copiar. Selecciona la línea y cópiala a mano.
audit:
  newFile: archivo nuevo
