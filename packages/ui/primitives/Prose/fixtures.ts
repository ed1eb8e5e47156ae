export const ARTICLE = {
  es: `## Una sombra basta

Un arbolito **recién plantado** agradece *cualquier* refugio, como se ve en [los proyectos](/proyectos).

> Plantar es apenas el principio.

### Qué buscar

- Una piedra grande
- Un tronco caído

1. Observa el sol
2. Planta del lado fresco

El HTML, como <b>este</b>, queda como texto.`,
  en: `## A little shade is enough

A tree that was **just planted** welcomes *any* shelter, as you can see in [the projects](/en/projects).

> Planting is only the beginning.

### What to look for

- A large stone
- A fallen log

1. Watch the sun
2. Plant on the cool side

HTML, such as <b>this</b>, stays as text.`,
};

export const FROM_WORD = {
  es: `\tEsto llevamos a la jornada:
•\tBotas
•\tAgua
| Especie | Arbolitos | Paraje |
|---|--:|---|
| Pino michoacano | 1,200 | La Cañada |
| Encino | 85 | El Mirador |
Nos vemos a las ocho.
El mapa está en https://example.org/mapa.`,
  en: `\tThis is what we bring on the day:
•\tBoots
•\tWater
| Species | Arbolitos | Spot |
|---|--:|---|
| Michoacán pine | 1,200 | La Cañada |
| Oak | 85 | El Mirador |
See you at eight.
The map is at https://example.org/mapa.`,
};
