title: De dónde vienen los donativos
intro: Árboles e ingresos por bosque y por el enlace o sitio que trajo a cada donante. Sin fechas, se cuenta todo.
byForest: Por bosque
bySource: Por origen
forest: Bosque
source: Enlace o sitio
pesos: Pesos
forestFile: Donativos por bosque
sourceFile: Donativos por origen
noForest: Sin bosque
noSource: Sin origen conocido
through: desde {{site}}
gifts_one: 1 donativo
gifts_other: '{{count}} donativos'
total: Total
showAll: Ver las {{count}} filas
showFewer: Ver menos filas
empty: No hay donativos en este periodo.
backwards: El periodo termina antes de empezar. Revisa las dos fechas.
howCounted: Cada pago y cada devolución cuentan el día en que ocurrieron, antes de comisiones, como en Libros. Un código de regalo es ingreso cuando se compra y árboles cuando se usa.
