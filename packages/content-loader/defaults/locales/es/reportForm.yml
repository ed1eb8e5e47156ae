title: Informe de impacto
intro: Un PDF con los árboles de este bosque, sus lugares, sus fotos y su supervivencia, y cómo contamos cada cifra.
period: Periodo
spans:
  all: Todo, hasta hoy
  thisYear: Este año
  lastYear: El año pasado
  days: Otras fechas
from: Primer día
to: Último día
language: Idioma del informe
languages:
  es: Español
  en: Inglés
download: Descargar el informe
problems:
  notADay: Revisa esta fecha. El año lleva cuatro cifras.
  notBegun: Ese día aún no llega. Elige hoy o un día anterior.
  backwards: El último día no puede ser anterior al primero.
desk:
  help: Este PDF es público, y la página de una empresa lo ofrece a cualquiera. No nombra donantes ni importes.
  unavailable: Un bosque oculto o sin confirmar no tiene informe.
