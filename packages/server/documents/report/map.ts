import { atlas } from '@arbolitos/content-loader/generated/atlas.ts';
import { mapWords } from '@arbolitos/content-loader/generated/words/map.ts';
import { wordKeyOf } from '@arbolitos/domain/content/country.ts';
import type { MapPoint } from '@arbolitos/domain/life/shapes.ts';
import { clustersOf, placesBeside, placesIn, type Box as Middled } from '@arbolitos/domain/map/arrange.ts';
import {
  cornerOf,
  cornersOf,
  pointsOf,
  stateAt,
  statesOf,
  type Corner,
} from '@arbolitos/domain/map/geography.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { fill } from '../fill.ts';
import {
  at,
  centered,
  circle,
  polygon,
  rectangle,
  roundedRectangle,
  type Box,
  type Mark,
  type Paint,
  type Shape,
} from '../pdf/drawing.ts';
import { cutLine, setLine } from '../pdf/typeset.ts';
import { flushLeft, INK, leafBox, LEFT, WIDTH, type Block } from './blocks.ts';
import { outline, viewOf, type MapView } from './mapView.ts';
import type { ReportData } from './shapes.ts';
import { projectOf, wordsOf } from './wording.ts';

const FRAME: Box = { x: LEFT, y: 0, width: WIDTH, height: 316 };
const INSET = { width: 104, height: 74 };
/** The outlines are too coarse for a closer look. */
const LEAST_DEGREES = 3;
const PILL = 16;
const TIP = 6;

type Spot = MapPoint & { color: Paint };
type Place = (choices: Middled[]) => Middled | undefined;

const middled = ({ x, y, width, height }: Box): Middled => ({
  x: x + width / 2,
  y: y + height / 2,
  width,
  height,
});
const treesIn = (groups: { trees: number }[]): number => groups.reduce((sum, { trees }) => sum + trees, 0);

function area(rings: Corner[][], view: MapView, fill: Paint, border?: Paint): Shape[] {
  const path = outline(rings, view);
  return path ? [{ path, fill, stroke: border && { color: border, width: 0.6, hasRoundJoins: true } }] : [];
}

/** A pin for each group of points, with the forest's own trees and the credited ones on separate labels. */
function pinsOf(
  spots: Spot[],
  view: MapView,
  data: ReportData,
): { box: Middled; name: string; marks: Mark[] }[] {
  const colors = [...new Set(spots.map(({ color }) => color))];
  // Clusters are spaced for the site's marks, which are twice as large.
  const clusters = clustersOf(spots, (spot) => {
    const [x, y] = view.place(cornerOf(spot));
    return { x: x * 1.6, y: (y * 36) / (colors.length * PILL + TIP) };
  });
  return clusters.map((cluster) => {
    const [x, y] = view.place(cornerOf(cluster.at));
    const pills = colors.flatMap((color) => {
      const trees = treesIn(spots.filter((spot) => spot.color === color && cluster.points.includes(spot)));
      return trees > 0 ? { color, line: setLine(formatCount(trees), { face: 'body', size: 9 }) } : [];
    });
    const width = Math.max(PILL + 4, ...pills.map(({ line }) => line.width + 12));
    const slugs = [...new Set(cluster.points.map(({ projectSlug }) => projectSlug))];
    const known = slugs.filter((slug) => slug !== null);
    return {
      box: middled({
        x: x - width / 2,
        y: y - TIP - pills.length * PILL,
        width,
        height: pills.length * PILL,
      }),
      name:
        known.length < slugs.length
          ? ''
          : known.length > 1
            ? fill(wordsOf(data).places.projects, { count: known.length })
            : projectOf(known[0] ?? null, data).name,
      marks: pills.flatMap(({ color, line }, index): Mark[] => {
        const top = y - TIP - (index + 1) * PILL;
        return [
          {
            path: roundedRectangle(x - width / 2, top, width, PILL, PILL / 2),
            fill: color,
            stroke: { color: 'white', width: 0.8 },
          },
          ...(index === 0
            ? [
                {
                  path: polygon([
                    [x - 3.5, y - TIP - 1],
                    [x + 3.5, y - TIP - 1],
                    [x, y - 1],
                  ]),
                  fill: color,
                },
              ]
            : []),
          centered(line, top + 11.2, 'white', x),
        ];
      }),
    };
  });
}

function pinName(name: string, pin: Middled, place: Place): Mark[] {
  const line = cutLine(name, { face: 'body', size: 8 }, 130);
  const free =
    name &&
    place(placesBeside({ ...pin, width: pin.width + 3, height: pin.height + 2 * TIP }, line.width + 10, 14));
  if (!free) return [];
  const { x, y, width, height } = free;
  return [
    { path: roundedRectangle(x - width / 2, y - height / 2, width, height, 3), fill: 'white' },
    centered(line, y + 2.8, 'forest', x),
  ];
}

function regionName(name: string, [x, y]: readonly [number, number], size: number, place: Place): Mark[] {
  const line = setLine(name.toUpperCase(), { face: 'body', size, tracking: 0.14 });
  const free = place(
    [0, 14, -14].map((drop) => ({ x, y: y + drop, width: line.width + 8, height: size + 5 })),
  );
  return free ? [centered(line, free.y + size * 0.35, 'inkMuted', free.x)] : [];
}

function scaleBar({ pointsPerKilometre }: MapView): { box: Middled; marks: Mark[] } {
  const most = 70 / pointsPerKilometre;
  const power = 10 ** Math.floor(Math.log10(most));
  const kilometres = power * ([5, 2].find((times) => times * power <= most) ?? 1);
  const [x, y, length] = [LEFT + 14, FRAME.height - 14, kilometres * pointsPerKilometre];
  const line = setLine(`${formatCount(kilometres)} km`, { face: 'body', size: 7.5 });
  return {
    box: middled({ x: x - 4, y: y - 10, width: length + line.width + 14, height: 16 }),
    marks: [
      { path: `M${at([x, y - 4])}v4h${length.toFixed(2)}v-4`, stroke: { color: 'inkMuted', width: 0.8 } },
      flushLeft(line, x + length + 5, y + 0.5, 'inkMuted'),
    ],
  };
}

/** Where in its country a close view lies. */
function locator(view: MapView, place: Place): Mark[] {
  const middle = view.cornerAt([LEFT + WIDTH / 2, FRAME.height / 2]);
  const countries = atlas.countries.map(({ rings }) => ({
    rings: rings.map(cornersOf),
    middle: { latitude: middle[0], longitude: middle[1] },
    reach: 0,
    name: { es: '', en: '' },
  }));
  const mainland = stateAt(countries, middle)?.rings.toSorted((a, b) => b.length - a.length)[0];
  if (!mainland) return [];
  const [near, far] = [LEFT + 10, LEFT + WIDTH - INSET.width - 10];
  const free = place(
    [
      [far, 10],
      [near, 10],
      [far, FRAME.height - INSET.height - 10],
    ].map(([x = 0, y = 0]) => middled({ x, y, ...INSET })),
  );
  if (!free) return [];
  const box = { ...INSET, x: free.x - INSET.width / 2, y: free.y - INSET.height / 2 };
  const small = viewOf([...mainland, middle], box, 0.84, 0.1);
  const [left, top] = small.place(view.cornerAt([LEFT, 0]));
  const [right, bottom] = small.place(view.cornerAt([LEFT + WIDTH, FRAME.height]));
  const shown: Shape = {
    path: rectangle(left, top, right - left, bottom - top),
    stroke: { color: 'forest', width: 0.9 },
  };
  const plate = leafBox(box);
  return [
    { path: plate, fill: 'white', stroke: { color: 'line', width: 0.6 } },
    { clip: plate, marks: [...area([mainland], small, 'mist'), shown] },
  ];
}

function drawMap(spots: Spot[], data: ReportData): Mark[] {
  const { language } = data;
  const view = viewOf(spots.map(cornerOf), FRAME, 0.68, LEAST_DEGREES);
  const states = statesOf(atlas);
  const pins = pinsOf(spots, view, data);
  const homes = new Set(spots.flatMap((spot) => stateAt(states, cornerOf(spot)) ?? []));
  const bar = scaleBar(view);
  const place = placesIn(middled(FRAME), [
    bar.box,
    ...pins.map(({ box }) => ({ ...box, y: box.y + TIP / 2, height: box.height + TIP })),
  ]);
  const isClose = view.pointsPerKilometre > 0.3;

  const pinNames = pins.flatMap(({ name, box }) => pinName(name, box, place));
  const inset = view.pointsPerKilometre > 0.45 ? locator(view, place) : [];
  const regionNames = isClose
    ? [...new Set([...homes, ...states])].flatMap(({ name, middle }) =>
        regionName(name[language], view.place(cornerOf(middle)), 6.5, place),
      )
    : atlas.countries.flatMap(({ country, name, rings }) => {
        const key = wordKeyOf(country);
        const mainland = rings.map(cornersOf).toSorted((a, b) => b.length - a.length)[0] ?? [];
        const mean = (axis: 0 | 1): number =>
          mainland.reduce((sum, corner) => sum + corner[axis], 0) / mainland.length;
        return regionName(
          name?.[language] ?? (key ? mapWords[language].countries[key] : ''),
          view.place([mean(0), mean(1)]),
          7.5,
          place,
        );
      });

  return [
    { path: rectangle(FRAME.x, 0, FRAME.width, FRAME.height), fill: 'sky' },
    ...area(atlas.land.map(cornersOf), view, ['sand', 'line', 0.35], 'white'),
    ...area(
      atlas.countries.flatMap(({ rings }) => rings.map(cornersOf)),
      view,
      'sand',
    ),
    ...area(
      states.filter((state) => !homes.has(state)).flatMap(({ rings }) => rings),
      view,
      'sand',
      'white',
    ),
    ...area(
      [...homes].flatMap(({ rings }) => rings),
      view,
      'mist',
      'white',
    ),
    ...colorsAsDots(spots, view),
    ...regionNames,
    ...pinNames,
    ...pins.flatMap(({ marks }) => marks),
    ...bar.marks,
    ...inset,
  ];
}

function colorsAsDots(spots: Spot[], view: MapView): Shape[] {
  const dots = new Map<string, Shape>();
  for (const spot of spots) {
    const [x, y] = view.place(cornerOf(spot));
    dots.set(`${Math.round(x / 2)} ${Math.round(y / 2)}`, { path: circle(x, y, 1.6), fill: spot.color });
  }
  return [...dots.values()];
}

/** No block when no tree has a place. `atProject` trees are drawn at their project, and `offMap` ones not at all. */
export function treeMap(data: ReportData): { block?: Block; atProject: number; offMap: number } {
  const maps = [
    [data.map, INK.planted],
    [data.creditedMap, INK.credited],
  ] as const;
  const spots = maps.flatMap(([map, color]) =>
    pointsOf({ ...map, waiting: 0 }, atlas).map((point) => ({ ...point, color })),
  );
  const atProject = treesIn(spots) - treesIn(maps.flatMap(([map]) => map.points));
  const offMap = treesIn(maps.flatMap(([map]) => map.unplaced)) - atProject;
  if (spots.length === 0) return { atProject, offMap };
  const draw = (top: number): Mark[] => [
    { marks: drawMap(spots, data), clip: leafBox({ ...FRAME, y: top }), move: { x: 0, y: top, scale: 1 } },
  ];
  return { block: { gap: 12, height: FRAME.height, draw }, atProject, offMap };
}
