# The impact report of a forest, which is a PDF.
title: Informe de impacto
file: informe-de-impacto
notCounted: Aún sin contar
period:
  between: Del {{from}} al {{to}}
  until: Desde el inicio hasta el {{to}}
kinds:
  own: Plantados
  credited: Acreditados
cover:
  given: { one: árbol donado, other: árboles donados }
  planted: { one: árbol plantado, other: árboles plantados }
  credited: { one: 'árbol acreditado, aparte', other: 'árboles acreditados, aparte' }
  survival: supervivencia
  estimatedSurvival: supervivencia estimada
  sharedSurvival: supervivencia en sus plantaciones
  sample:
    one: '{{count}} revisado; último conteo: {{day}}.'
    other: '{{count}} revisados; último conteo: {{day}}.'
  uncounted:
    one: No incluye {{count}} árbol sin contar.
    other: No incluye {{count}} árboles sin contar.
  issued: Emitido el {{day}}
summary:
  title: El bosque en cifras
  given:
    none: En este periodo no se donaron árboles a este bosque.
    one: En este periodo se donó {{count}} árbol a este bosque.
    other: En este periodo se donaron {{count}} árboles a este bosque.
  planted:
    none: No se plantó ninguno de sus árboles en estas fechas.
    one: En las mismas fechas plantamos {{count}} de sus árboles.
    other: En las mismas fechas plantamos {{count}} de sus árboles.
  onlyCredited:
    one: En este periodo se plantó {{count}} árbol acreditado a este bosque.
    other: En este periodo se plantaron {{count}} árboles acreditados a este bosque.
  tiles:
    given: { label: Donados, hint: en el periodo }
    planted: { label: Plantados, hint: en el periodo }
    waiting: { label: Por plantar, hint: al cierre del periodo }
    replacements: { label: Reposiciones, hint: no suman al total }
  credited:
    title: { one: árbol acreditado, other: árboles acreditados }
    text: Están en plantaciones que acreditamos a este bosque, pero no se donaron a él. Por eso van aparte en todo el informe y no cuentan para su meta.
  goal:
    title: Camino a la meta
    text:
      one: Al {{day}}, el bosque había recibido {{given}} de una meta de {{count}} árbol.
      other: Al {{day}}, el bosque había recibido {{given}} de una meta de {{count}} árboles.
    missing: Faltan para la meta
  timeline: A lo largo del periodo
  nothingPlanted:
    title: Sin plantaciones en este periodo
    text: Los lugares, las especies, las fotos y la supervivencia de un árbol aparecen en el informe del periodo en que se planta.
  scope:
    title: Qué abarca este informe
    text: El periodo elige los árboles, por el día en que se donaron o se plantaron. Lo que decimos de ellos es lo que sabíamos el {{day}}, con los reembolsos, los conteos y las fotos posteriores al periodo.
places:
  title: Dónde están
  project: Proyecto
  projects: '{{count}} proyectos'
  noProject: Sin proyecto registrado
  others: Otros {{count}} proyectos
  rounded: Cada marca reúne los árboles cercanos. Redondeamos las ubicaciones a unos {{metres}} m, porque son tierras de las comunidades.
  atProject:
    one: '{{count}} árbol sin ubicación registrada aparece en su proyecto.'
    other: '{{count}} árboles sin ubicación registrada aparecen en su proyecto.'
  offMap:
    one: '{{count}} árbol no está en el mapa porque no tiene ubicación.'
    other: '{{count}} árboles no están en el mapa porque no tienen ubicación.'
  awaiting:
    one: '{{count}} árbol murió y espera su reposición, así que no está en el mapa.'
    other: '{{count}} árboles murieron y esperan su reposición, así que no están en el mapa.'
species:
  title: Qué plantamos
  intro:
    none: La especie de estos árboles no quedó registrada.
    one: Los registros del periodo nombran {{count}} especie.
    other: Los registros del periodo nombran {{count}} especies.
  name: Especie
  others: Otras o sin registrar
  unprintable: Nombre en otra escritura
survival:
  title: Cuántos viven
  of:
    own: Árboles donados a este bosque
    credited: Árboles acreditados
  none: Todavía no hay un conteo de estas plantaciones. Hasta que lo haya, no decimos que sus árboles viven ni que murieron.
  estimate: Estimamos que viven {{surviving}} de {{covered}}
  rate: '{{percent}}% de supervivencia donde se plantó'
  plantings: { one: plantación contada, other: plantaciones contadas }
  lookedAt: { one: árbol revisado, other: árboles revisados }
  alive: { one: encontrado con vida, other: encontrados con vida }
  latest: El último conteo fue el {{day}}.
  between: El último conteo de cada plantación se hizo entre el {{first}} y el {{last}}.
  uncounted:
    one: Queda {{count}} árbol aún sin contar, fuera de esta cifra.
    other: Quedan {{count}} árboles aún sin contar, fuera de esta cifra.
  shared: Donde estos árboles son solo una parte de su plantación, la supervivencia y los revisados son los de toda la plantación.
carbon:
  kilograms: Estimamos que los árboles de este bosque que sobreviven en las plantaciones ya contadas capturan unos {{amount}} kg de dióxido de carbono al año.
  tonnes: Estimamos que los árboles de este bosque que sobreviven en las plantaciones ya contadas capturan unas {{amount}} toneladas de dióxido de carbono al año.
  basis: 'Es una estimación, no una medición ni un crédito de carbono: {{factor}} kg por árbol al año. Fuente: {{source}}'
table:
  title: Plantación por plantación
  columns:
    planting: Plantación
    trees: Árboles
    survey: Revisión
    sample: Con vida
    rate: Supervivencia
  number: N.º {{number}}
  noRecord: Sin plantación
  of: de {{size}}
  credited: { one: '{{count}} acreditado', other: '{{count}} acreditados' }
  sources: { count: conteo, visits: árbol por árbol }
  sample: '{{alive}} de {{lookedAt}}'
  diedBefore: { one: '{{count}} muerte conocida', other: '{{count}} muertes conocidas' }
  whole: de toda la plantación
  unlisted:
    one: La tabla muestra las {{listed}} plantaciones con más árboles. {{count}} árbol más está en otra, y sí cuenta en las cifras.
    other: La tabla muestra las {{listed}} plantaciones con más árboles. Las demás reúnen {{count}} árboles, que sí cuentan en las cifras.
photos:
  title: En el campo
  intro: Fotos de nuestros registros de campo.
  wholePlace: Las de un conteo muestran el lugar, donde puede haber otros árboles.
  tree: Árbol plantado el {{day}}
  count: Conteo del {{day}}
  credited: Acreditado
goals:
  short: ODS
  title: Hacia dónde apunta este trabajo
  intro: '{{issuer}} busca aportar con su trabajo a estos Objetivos de Desarrollo Sostenible de las Naciones Unidas. Son propósitos de la organización, no resultados medidos de este bosque.'
method:
  title: Cómo contamos cada cifra
  intro: Todas las cifras salen de los registros de {{issuer}}. Este informe no es una auditoría externa.
  terms:
    period:
      name: Periodo
      text: Son días completos en la hora de la Ciudad de México, con el primero y el último. Si se pide hasta un día que aún no llega, termina el día de su emisión.
    given:
      name: Donados
      text: Los árboles de las donaciones a este bosque recibidas en el periodo. Los de un código de regalo cuentan cuando se usa. Un reembolso quita sus árboles de todas las cifras, aunque llegue después del periodo.
    planted:
      name: Plantados y por plantar
      text: Plantados son los árboles del bosque que se plantaron por primera vez en el periodo, aunque se donaran antes, y vivan o no. Por plantar son los donados hasta el último día que seguían sin plantar ese día.
    replacements:
      name: Reposiciones
      text: Las plantas puestas en el periodo en lugar de un árbol del bosque que murió. No son un segundo árbol donado ni plantado, y no mejoran la supervivencia de la primera plantación.
    survival:
      name: Supervivencia
      text: Es una estimación. Tomamos el último conteo o ronda de visitas de cada plantación, aunque sea posterior al periodo. Aplicamos la proporción con vida a los árboles del bosque que hay en ella, tras descontar las muertes conocidas que ese conteo no vio.
    uncounted:
      name: Aún sin contar
      text: De una plantación sin conteo no decimos nada. Una revisión de menos de diez árboles vale solo por ese número, salvo que sepamos que los demás murieron.
    places:
      name: Lugares y especies
      text: Las tablas cuentan cada árbol donde se plantó por primera vez, con la especie que se anotó entonces. El mapa muestra un árbol donado y repuesto donde está su reposición.
    credited:
      name: Acreditados
      text: Los árboles que se plantaron por primera vez en el periodo en una plantación acreditada a este bosque, menos los donados a él. Ninguno aparece dos veces aquí, pero otra persona pudo donarlos y contarlos como suyos.
    carbon:
      name: Carbono
      text: Este informe no da cifras de carbono, porque los registros no lo miden.
closing:
  title: El bosque sigue creciendo
  text: Su página tiene las cifras de hoy y un informe nuevo cuando lo necesites. Si tienes preguntas, escribe a {{email}}.
# Shown as plain text, in place of the PDF.
problems:
  notFound: |
    No encontramos este bosque, así que no hay informe. Puede que la dirección esté incompleta o que el bosque ya no sea público.

    Los bosques están en {{url}}
  period: |
    No podemos hacer el informe de ese periodo. Usa fechas como 2026-01-31, con un primer día que ya haya llegado y que no sea posterior al último.

    Puedes elegirlas en {{url}}
  limit: |
    Ya preparamos los {{limit}} informes que podemos dar en una hora. Vuelve a intentarlo más tarde.

    Mientras tanto, las cifras están en {{url}}
  failed: |
    No pudimos preparar el informe. Vuelve a intentarlo en un momento.

    Mientras tanto, las cifras están en {{url}}
