# The page of figures. The figures themselves come from the database.

intro:
  title:
    es: Nuestro impacto
    en: Our impact
  subtitle:
    es: Plantar es apenas el principio. Volvemos, contamos y aquí te decimos lo que encontramos.
    en: Planting is only the start. We go back, we count, and here we tell you what we find.

method:
  title:
    es: Cómo contamos
    en: How we count
  intro:
    es: Esta página suma solo lo que está en nuestros registros, árbol por árbol y plantación por plantación.
    en: This page adds up only what is in our records, tree by tree and planting by planting.
  terms:
    - name: { es: Donados, en: Given }
      text:
        es: Los árboles que alguien pagó. Si una donación se reembolsa, sus árboles dejan de contar como donados.
        en: The trees that somebody paid for. If a gift is refunded, its trees no longer count as given.
    - name: { es: Por plantar, en: Waiting }
      text:
        es: Los árboles donados que todavía no se plantan. Esperan la temporada de su proyecto.
        en: The trees that were given and have not been planted yet. They wait for their project’s season.
    - name: { es: Plantados, en: Planted }
      text:
        es: >-
          Los que ya pusimos en la tierra, con donante o sin él. A veces plantamos más de los que se
          donaron: cuentan para el proyecto y nunca se asignan después a nadie.
        en: >-
          Those that we have put in the ground, with a donor or without. Sometimes we plant more than
          were given: they count for the project, and are never assigned to anybody later.
    - name: { es: Sobreviven, en: Surviving }
      text:
        es: >-
          Es una estimación. Volvemos a una plantación, revisamos todos sus árboles o una parte y
          aplicamos a toda la plantación la proporción que sigue con vida. De las plantaciones que aún
          no contamos no decimos nada: ni que viven ni que murieron.
        en: >-
          This is an estimate. We go back to a planting, look at all its trees or at some, and apply
          the share that is alive to the whole planting. Of the plantings that we have not counted yet
          we say nothing: neither that they live nor that they died.
    - name: { es: Reposiciones, en: Replacements }
      text:
        es: >-
          Cuando muere un árbol donado, plantamos otro sin costo. No cuenta como un segundo árbol donado
          ni plantado, y no mejora la supervivencia de la primera plantación.
        en: >-
          When a given tree dies, we plant another at no cost. It does not count as a second tree given
          or planted, and it does not raise the first planting’s survival.
