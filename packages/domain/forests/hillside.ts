/** The drawing of a forest's progress, as plain paths, so that a page, the widget and a PDF can all draw it. */
import type { ColorName } from '../brand/brand.ts';
import type { Progress } from './progress.ts';

export const HILLSIDE = { width: 360, height: 168 };

export interface Shape {
  /** An SVG path. */
  d: string;
  color: ColorName;
  opacity?: number;
}

/** Shapes that are scaled, and then moved to `x` and `y`. */
export interface Figure {
  /** A `spot` waits for its tree. A `sapling` is a spot's share of the goal, partly given. */
  kind: 'scenery' | 'tree' | 'sapling' | 'spot';
  x: number;
  y: number;
  scale: number;
  shapes: Shape[];
}

/** A larger goal shares these out. */
const MOST_SPOTS = 48;
const MOST_FAR_TREES = 24;

const shape = (d: string, color: ColorName, opacity?: number): Shape => ({ d, color, opacity });
const oval = (x: number, y: number, across: number, up = across): string =>
  `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0z`;
const scenery = (shapes: Shape[], x = 0, y = 0, scale = 1): Figure => ({
  kind: 'scenery',
  x,
  y,
  scale,
  shapes,
});

const FAR_HILL = 'M0 92C60 74 110 76 180 88S300 96 360 78V168H0z';
const NEAR_HILL = 'M0 116Q180 84 360 108V168H0z';
const crestAt = (share: number): number => 116 - 64 * share + 56 * share ** 2;

const LAND = [
  shape('M0 0H360V168H0z', 'sky'),
  shape(oval(286, 52, 78), 'lemonLight', 0.2),
  shape(oval(286, 52, 50), 'lemonLight', 0.3),
  shape(oval(286, 52, 29), 'lemonLight', 0.6),
  shape(oval(286, 52, 15), 'white'),
  shape(
    'M38 34c0-6 7-9 12-6 3-10 19-10 22 0 7-3 14 0 14 6zM168 22c0-4 5-6 9-4 3-7 13-6 15 0 5-1 9 1 9 4z',
    'white',
    0.75,
  ),
  shape('M0 70L34 54 58 64 104 40q5-2 10 0l38 24 26-9 52 24 40-9 30 5 60-21V168H0z', 'mist'),
  shape('M109 39l5 1 38 24-14 22-20-22 2-10zM34 54l24 10-10 14zM178 55l52 24-30 8z', 'pine', 0.1),
  shape(FAR_HILL, 'mist'),
  shape(FAR_HILL, 'leaf', 0.3),
  shape(NEAR_HILL, 'sage'),
  shape(NEAR_HILL, 'lemon', 0.25),
  shape(NEAR_HILL, 'leaf', 0.17),
  shape('M0 142C90 122 220 150 360 130V168H0z', 'leaf', 0.12),
];

const SHADOW = shape(oval(2, 0, 11, 2.2), 'forest', 0.18);
const TRUNK = [shape('M-1.8 0l.6-20h2.4L1.8 0z', 'clay'), shape('M0 0v-20h1.2L1.8 0z', 'night', 0.3)];
const PINE = 'M0-54L7-40 4-41 11-27 7-28 15-14 10-15 17-6Q0-2-17-6L-10-15-15-14-7-28-11-27-4-41-7-40z';
const PINE_LIGHT = 'M0-54L7-40 4-41 11-27 7-28 15-14 10-15 17-6Q9-4 1-4L4-15 0-17 3-28-1-30 1-41z';
const OAK =
  'M0-46c7 0 11 4 12 9 7 2 9 10 5 15 1 7-6 11-12 9-3 2-8 2-11 0-7 2-13-3-12-9-4-6-1-13 6-15 1-5 5-9 12-9z';
const OAK_LIGHT = oval(4, -37, 7, 6) + oval(11, -27, 6, 5) + oval(-5, -27, 5, 4);
const POPLAR = 'M0-52C8-44 11-32 10-22 9-13 5-9 0-9S-9-13-10-22C-11-32-8-44 0-52z';
const POPLAR_LIGHT = 'M0-52C8-44 11-32 10-22 9-13 5-9 0-9 4-22 4-38 0-52z';

const tree = (...crown: Shape[]): Shape[] => [SHADOW, ...TRUNK, ...crown];
const TREES = [
  tree(shape(OAK, 'leaf'), shape(OAK, 'lemon', 0.16), shape(OAK_LIGHT, 'lemon', 0.24)),
  tree(shape(PINE, 'forest'), shape(PINE_LIGHT, 'leaf', 0.8)),
  tree(shape(POPLAR, 'leaf'), shape(POPLAR, 'lemon', 0.36), shape(POPLAR_LIGHT, 'lemonLight', 0.3)),
  tree(shape(PINE, 'leaf'), shape(PINE_LIGHT, 'lemon', 0.2)),
  tree(shape(OAK, 'lemon'), shape(OAK, 'clay', 0.14), shape(OAK_LIGHT, 'lemonLight', 0.85)),
  tree(shape(OAK, 'pine'), shape(OAK_LIGHT, 'sage', 0.2)),
  tree(shape(PINE, 'pine'), shape(PINE_LIGHT, 'sage', 0.2)),
];

const MOUND = 'M-6.5 0Q0-5 6.5 0 0 2.4-6.5 0z';
const SPOT = [
  shape(MOUND, 'clay', 0.4),
  shape('M0-2C-3-2-4-4-4-6-1-6 0-4 0-3 0-6 2-8 5-8 5-4 3-2 0-2z', 'leaf', 0.4),
];
const SAPLING = [
  shape(MOUND, 'clay'),
  shape('M-.6-1v-17H.6v17zM0-6C-6-6-9-9-9-14-3-14 0-11 0-6zM0-15C-4-18-4-23 0-27 4-23 4-18 0-15z', 'leaf'),
  shape('M0-9C0-15 4-18 10-18 10-12 6-9 0-9z', 'forest'),
];
const BIRD = [shape('M-6-2Q-2-4 0 0 2-4 6-2 2-2 0 1.5-2-2-6-2z', 'forest', 0.8)];
const BIRDS = [scenery(BIRD, 214, 30), scenery(BIRD, 232, 22, 0.8), scenery(BIRD, 238, 38, 0.65)];

/** From 0 to 1: the same each time, with no pattern that the eye finds. */
const scatter = (index: number): number => (((index + 1) ** 2 * 37 + index * 11) % 101) / 100;

/** Spots run from left to right. The first and the last are in the front row, where no tree can hide them. */
function placeOf(index: number, spots: number): Pick<Figure, 'x' | 'y' | 'scale'> {
  const rows = Math.min(4, Math.ceil(Math.sqrt(spots / 3)));
  const turns = [0, 2, 1, 3].filter((each) => each < rows);
  const turn = (spots - 1 - index) % rows;
  // The first swaps rows with its nearest neighbour in front.
  const row = index === 0 ? 0 : (turns[turn === 0 && index < rows ? (spots - 1) % rows : turn] ?? 0);
  const nearness = rows === 1 ? 0.75 : 1 - row / (rows - 1);
  const x = 14 + (332 * (index + 0.5)) / spots + (scatter(index) - 0.5) * 9;
  const crest = crestAt(x / HILLSIDE.width) + 5;
  return {
    x,
    y: crest + (157 - crest) * nearness + scatter(index + 7) * 5,
    scale: (2.25 - 0.3 * rows) * (0.68 + 0.32 * nearness) * (0.88 + 0.24 * scatter(index + 3)),
  };
}

/** What is given beyond the goal climbs the hill behind, until the goal is doubled. */
function farTrees({ trees, goal }: Progress): Figure[] {
  const count = Math.min(MOST_FAR_TREES, trees - goal, Math.ceil((MOST_FAR_TREES * (trees - goal)) / goal));
  return Array.from({ length: Math.max(0, count) }, (_, index) => {
    const x = 8 + 344 * ((0.5 + index * 0.618) % 1);
    return scenery([shape(PINE, 'pine', 0.5)], x, 94 - scatter(index) * 3, 0.5 + scatter(index + 2) * 0.2);
  });
}

/** Everything to draw, from back to front. Every spot holds a tree only once the goal is reached. */
export function hillsideOf({ trees, goal }: Progress): Figure[] {
  const spots = Math.min(goal, MOST_SPOTS);
  const filled = (trees * spots) / goal;
  const plants = Array.from({ length: spots }, (_, index): Figure => {
    const place = placeOf(index, spots);
    if (index + 1 <= filled) return { ...place, kind: 'tree', shapes: TREES[index % TREES.length] ?? [] };
    return index < filled
      ? { ...place, kind: 'sapling', shapes: SAPLING }
      : { ...place, kind: 'spot', shapes: SPOT };
  });
  return [
    scenery(LAND),
    ...farTrees({ trees, goal }),
    ...(trees >= goal ? BIRDS : []),
    ...plants.sort((one, other) => one.y - other.y),
  ];
}
