import {
  at,
  circle,
  GOLD,
  type Paint,
  leaf,
  PAGE,
  polygon,
  rectangle,
  type Point,
  type Shape,
} from './drawing.ts';

type Ridge = (x: number) => number;
type Tones = readonly [lit: Paint, shaded?: Paint];

/** Looks irregular, from 0 to 1, and is the same on every certificate. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;

/** Rises towards both edges of the page, which leaves a valley for the words. */
function ridge(floor: number, rise: number, swell: number, phase: number): Ridge {
  return (x) => {
    const fromMiddle = (2 * x) / PAGE.width - 1;
    return (
      floor -
      rise * fromMiddle ** 2 +
      swell * (Math.sin(x / 74 + phase) + 0.35 * Math.sin(x / 33 + 2 * phase))
    );
  };
}

function hill(heightAt: Ridge, fill: Paint): Shape {
  const crest = Array.from({ length: PAGE.width / 4 + 1 }, (_, step): Point => [
    step * 4,
    heightAt(step * 4),
  ]);
  return { path: polygon([...crest, [PAGE.width, PAGE.height], [0, PAGE.height]]), fill };
}

export function pine([x, y]: Point, height: number, [lit, shaded]: Tones): Shape[] {
  const tiers = height > 60 ? 6 : 3;
  const side = (direction: number): string => {
    const point = (across: number, down: number): string =>
      at([x + direction * across * height, y - (1 - down) * height]);
    const boughs = Array.from({ length: tiers }, (_, tier) => {
      const [top, bottom] = [(0.88 * tier) / tiers, (0.88 * (tier + 1)) / tiers];
      const reach = 0.05 + 0.21 * bottom;
      const middle = (top + bottom) / 2;
      return `C${point(reach * 0.45, middle)} ${point(reach * 0.7, bottom - 0.03)} ${point(reach, bottom)}L${point(reach * 0.48, bottom + 0.004)}`;
    });
    return `M${point(0, 0)}${boughs.join('')}L${point(0.018, 0.89)}L${point(0.022, 1.08)}L${point(0, 1.08)}Z`;
  };
  return [
    { path: side(-1) + side(1), fill: lit },
    ...(shaded ? [{ path: side(x < PAGE.width / 2 ? -1 : 1), fill: shaded }] : []),
  ];
}

const CROWN = [
  [-0.24, 0.5, 0.17],
  [0.24, 0.5, 0.17],
  [0, 0.56, 0.22],
  [-0.15, 0.72, 0.19],
  [0.16, 0.71, 0.19],
  [0, 0.83, 0.18],
] as const;

function oak([x, y]: Point, height: number, [lit, shaded]: Tones): Shape[] {
  const point = (across: number, up: number): Point => [x + across * height, y - up * height];
  const crown = (scale: number, shift: number): string =>
    CROWN.map(([across, up, radius]) =>
      circle(
        ...point(across * scale + shift, 0.66 + (up - 0.66) * scale + Math.abs(shift)),
        radius * scale * height,
      ),
    ).join('');
  const trunk: Point[] = [
    [-0.035, -0.1],
    [-0.02, 0.36],
    [-0.14, 0.54],
    [-0.005, 0.43],
    [0.01, 0.64],
    [0.022, 0.4],
    [0.15, 0.52],
    [0.025, 0.32],
    [0.035, -0.1],
  ];
  return [
    { path: crown(1, 0), fill: shaded },
    { path: crown(0.8, x < PAGE.width / 2 ? 0.045 : -0.045), fill: lit },
    { path: polygon(trunk.map((corner) => point(...corner))), fill: 'forest' },
  ];
}

export function sapling([x, y]: Point, height: number, color: Paint): Shape[] {
  const fork: Point = [x, y - height * 0.5];
  const leaves = leaf(fork, height * 0.66, -52) + leaf([x, y - height * 0.36], height * 0.52, -148);
  return [
    { path: `M${at([x, y])}L${at(fork)}`, stroke: { color, width: height * 0.07 } },
    { path: leaves, fill: color },
  ];
}

/** Pines along a ridge, taller towards the edges, with a clearing in the middle. */
function woods(heightAt: Ridge, spacing: number, height: number, clearing: number, tones: Tones): Shape[] {
  return Array.from(
    { length: PAGE.width / spacing },
    (_, index) => (index + scatter(index + height)) * spacing,
  )
    .filter((x) => Math.abs(x - PAGE.width / 2) > clearing && scatter(x) > 0.22)
    .flatMap((x) => {
      const nearEdge = Math.abs((2 * x) / PAGE.width - 1);
      return pine([x, heightAt(x) + 3], height * (0.4 + 0.45 * nearEdge + 0.3 * scatter(x + 1)), tones);
    });
}

function volcano(): Shape[] {
  const summit = 'L666 365L674 361L686 364';
  const rightFlank = 'C720 402 756 420 800 430V470';
  const shade: Paint = ['sage', 'mist', 0.5];
  return [
    { path: `M450 470C560 444 616 406 658 362${summit}${rightFlank}Z`, fill: ['sage', 'sand', 0.2] },
    { path: `M674 361L686 364${rightFlank}H708C698 424 682 402 674 361Z`, fill: shade },
    {
      path: `M658 362${summit}L704 382L690 380L684 391L673 380L663 392L657 381L638 381Z`,
      fill: 'white',
      stroke: { color: shade, width: 0.8 },
    },
  ];
}

const bird = ([x, y]: Point, span: number): Shape => ({
  path: `M${at([x - span, y - span * 0.3])}c${at([span * 0.4, -span * 0.25])} ${at([span * 0.8, -span * 0.1])} ${at([span, span * 0.3])}c${at([span * 0.2, -span * 0.45])} ${at([span * 0.6, -span * 0.65])} ${at([span, -span * 0.5])}`,
  stroke: { color: 'inkMuted', width: 0.9 },
});

/** Sunrise over a pine and oak sierra, with a new planting on the near slope. */
export function landscape(): Shape[] {
  const [far, middle, near] = [ridge(452, 52, 7, 0.6), ridge(476, 44, 7, 2.9), ridge(497, 26, 6, 5.2)];
  const ground = ridge(522, 22, 3, 1.4);
  const sun = (radius: number, fill: Paint): Shape => ({ path: circle(PAGE.width / 2, 455, radius), fill });
  const dark: Tones = ['leaf', ['leaf', 'forest', 0.55]];
  return [
    sun(74, ['paper', 'lemonLight', 0.25]),
    sun(57, ['paper', 'lemonLight', 0.65]),
    sun(40, 'lemon'),
    ...volcano(),
    bird([176, 388], 7),
    bird([196, 400], 5),
    bird([208, 385], 4),
    hill(far, 'mist'),
    ...woods(far, 7, 15, 110, [['mist', 'leaf', 0.14]]),
    hill(middle, ['sage', 'leaf', 0.38]),
    ...woods(middle, 13, 34, 130, [
      ['sage', 'leaf', 0.54],
      ['sage', 'leaf', 0.64],
    ]),
    hill(near, ['sage', 'leaf', 0.72]),
    ...[258, 304, 350, 396, 442, 488, 534].flatMap((x, index) =>
      sapling([x, (near(x) + ground(x)) / 2 + 7], 13 + 4 * scatter(index + 1), ['sage', 'lemonLight', 0.4]),
    ),
    ...oak([186, near(186) + 14], 72, [
      ['sage', 'leaf', 0.8],
      ['sage', 'leaf', 0.92],
    ]),
    ...oak([598, near(598) + 14], 60, [
      ['sage', 'leaf', 0.8],
      ['sage', 'leaf', 0.92],
    ]),
    ...pine([128, ground(128)], 112, dark),
    ...pine([88, ground(88)], 150, [['sage', 'leaf', 0.92], 'leaf']),
    ...pine([48, ground(48)], 196, dark),
    ...pine([712, ground(712)], 124, [['sage', 'leaf', 0.92], 'leaf']),
    ...pine([748, ground(748)], 178, dark),
    hill(ground, 'forest'),
  ];
}

const MARGIN = 26;
const LAUREL: Paint = ['lemonLight', 'ink', 0.18];

/** A paper mat with a double rule. It is drawn last, and so trims whatever reaches the page's edge. */
export function frame(): Shape[] {
  const inset = (by: number): string => rectangle(by, by, PAGE.width - 2 * by, PAGE.height - 2 * by);
  return [
    { path: inset(0), stroke: { color: 'paper', width: 2 * MARGIN } },
    { path: inset(MARGIN), stroke: { color: GOLD, width: 0.75 } },
    { path: inset(MARGIN - 5), stroke: { color: 'forest', width: 2 } },
  ];
}

function sprig(start: Point, degrees: number): Shape[] {
  const radians = (degrees * Math.PI) / 180;
  const along = (distance: number): Point => [
    start[0] + distance * Math.cos(radians),
    start[1] + distance * Math.sin(radians),
  ];
  const pairs = [0, 1, 2, 3, 4].flatMap((step) =>
    [-40, 40].map((splay) => leaf(along(12 + step * 10), 13 - step * 1.1, degrees + splay, 0.62)),
  );
  return [
    { path: `M${at(along(7))}L${at(along(60))}`, stroke: { color: LAUREL, width: 0.7 } },
    { path: pairs.join('') + leaf(along(58), 10, degrees, 0.62), fill: LAUREL },
  ];
}

/** Laurel in the two upper corners. */
export function cornerSprigs(): Shape[] {
  const inset = MARGIN + 19;
  return [inset, PAGE.width - inset].flatMap((x) => [
    { path: circle(x, inset, 2.6), fill: GOLD },
    ...sprig([x, inset], x === inset ? 0 : 180),
    ...sprig([x, inset], 90),
  ]);
}

export const paper = (): Shape => ({ path: rectangle(0, 0, PAGE.width, PAGE.height), fill: 'paper' });

/** The foot of a page of text. */
export function lowHills(): Shape[] {
  const [far, near] = [ridge(560, 16, 4, 0.6), ridge(570, 6, 3, 2.9)];
  return [
    hill(far, ['sage', 'sand', 0.2]),
    ...woods(far, 9, 20, 170, [['mist', 'leaf', 0.14]]),
    hill(near, 'mist'),
  ];
}
