all: Todos
byCountry: Proyectos por país
count_one: '{{count}} proyecto'
count_other: '{{count}} proyectos'
empty: No se encontraron proyectos para el filtro seleccionado.
seeAll: Ver todos los proyectos
more: Descubre más proyectos
back: Volver a proyectos
