title: Avance del bosque
loading: Contando los árboles…
failed: No pudimos cargar este bosque
retry: Reintentar
noScript: Activa JavaScript para ver este bosque
unknown: Este bosque no está disponible
unknownHint: Tu donativo planta árboles de todos modos.
ofGoal_one: de {{count}} árbol
ofGoal_other: de {{count}} árboles
daysLeft_one: Último día
daysLeft_other: Quedan {{count}} días
ended: Ya cerró
give: Donar a este bosque
giveAnyway: Donar un árbol
newTab: (se abre en otra pestaña)
