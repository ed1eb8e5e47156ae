rate: '{{percent}}% de supervivencia'
estimate: '{{percent}}% de supervivencia estimada'
seen_one: 'Revisamos {{count}} árbol el {{day}}. Con vida: {{alive}}.'
seen_other: Revisamos {{count}} árboles el {{day}} y encontramos {{alive}} con vida.
seenUntil_one: 'Revisamos {{count}} árbol, el {{day}}. Con vida: {{alive}}.'
seenUntil_other: Revisamos {{count}} árboles y encontramos {{alive}} con vida. El último conteo fue el {{day}}.
diedBefore_one: La cifra incluye {{count}} que sabemos que murió.
diedBefore_other: La cifra incluye {{count}} que sabemos que murieron.
covered_one: La cifra abarca solo lo ya contado ({{count}} árbol).
covered_other: La cifra abarca solo las plantaciones ya contadas ({{count}} árboles).
none: Aún sin contar
noneHint: Sabremos cuántos viven cuando volvamos a verlos.
