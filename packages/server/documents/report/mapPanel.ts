import { atlas } from '@arbolitos/content-loader/generated/atlas.ts';
import { mapWords } from '@arbolitos/content-loader/generated/words/map.ts';
import { wordKeyOf } from '@arbolitos/domain/content/country.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { placesIn, type Box as Middled } from '@arbolitos/domain/map/arrange.ts';
import {
  cornerOf,
  cornersOf,
  holds,
  stateAt,
  statesOf,
  type Corner,
} from '@arbolitos/domain/map/geography.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { at, centered, rectangle, type Box, type Mark, type Paint, type Shape } from '../pdf/drawing.ts';
import { fitLine, setLine } from '../pdf/typeset.ts';
import { flushLeft, leafBox } from './blocks.ts';
import { dots, middled, pinName, pinsOf, regionName, type Place, type Spot } from './mapPins.ts';
import { outline, viewOf, type MapView } from './mapView.ts';
import type { ReportData } from './shapes.ts';

/** In points a kilometre. The outlines are too coarse for a closer look, and states too small to name in a wider. */
const SCALES = { closest: 0.9, ofStates: 0.25 };
const MARGIN = 10;

function area(rings: Corner[][], view: MapView, fill: Paint, border?: Paint): Shape[] {
  const path = outline(rings, view);
  return path ? [{ path, fill, stroke: border && { color: border, width: 0.7, hasRoundJoins: true } }] : [];
}

function scaleBar({ frame, pointsPerKilometre }: MapView): { box: Middled; marks: Mark[] } {
  const most = 60 / pointsPerKilometre;
  const power = 10 ** Math.floor(Math.log10(most));
  const kilometres = power * ([5, 2].find((times) => times * power <= most) ?? 1);
  const [x, y, length] = [frame.x + 14, frame.y + frame.height - 14, kilometres * pointsPerKilometre];
  const line = setLine(`${formatCount(kilometres)} km`, { face: 'body', size: 7.5 });
  return {
    box: middled({ x: x - 4, y: y - 10, width: length + line.width + 14, height: 16 }),
    marks: [
      { path: `M${at([x, y - 4])}v4h${length.toFixed(2)}v-4`, stroke: { color: 'inkMuted', width: 0.8 } },
      flushLeft(line, x + length + 5, y + 0.5, 'inkMuted'),
    ],
  };
}

/** In a free corner: the country of the spots, if they have one, with the part of it that the map shows. */
function locator(spots: Spot[], view: MapView, place: Place, language: Language): Mark[] {
  const { frame } = view;
  const [home, ...others] = atlas.countries
    .map((country) => ({ ...country, rings: country.rings.map(cornersOf) }))
    .filter((country) => spots.some((spot) => holds(country, cornerOf(spot))));
  if (!home || others.length > 0) return [];

  const width = Math.min(104, frame.width / 3.2);
  const height = width * 0.8;
  const corners = [frame.y + MARGIN, frame.y + frame.height - height - MARGIN].flatMap((y) =>
    [frame.x + frame.width - width - MARGIN, frame.x + MARGIN].map((x) => middled({ x, y, width, height })),
  );
  const free = place(corners);
  if (!free) return [];

  const box = { x: free.x - width / 2, y: free.y - height / 2, width, height };
  const mainland = home.rings.reduce((longest, ring) => (ring.length > longest.length ? ring : longest));
  const small = viewOf([...mainland, ...spots.map(cornerOf)], { ...box, height: height - 11 }, 0.8, Infinity);
  const [left, top] = small.place(view.cornerAt([frame.x, frame.y]));
  const [right, bottom] = small.place(view.cornerAt([frame.x + frame.width, frame.y + frame.height]));
  const shown: Shape = {
    path: rectangle(left, top, right - left, bottom - top),
    stroke: { color: 'forest', width: 0.8 },
  };
  const key = wordKeyOf(home.country);
  const name = home.name?.[language] ?? (key ? mapWords[language].countries[key] : '');
  return [
    { path: leafBox(box), fill: 'white' },
    { clip: leafBox({ ...box, height: height - 13 }), marks: [...area([mainland], small, 'mist'), shown] },
    centered(fitLine(name, { face: 'body', size: 7 }, width - 18), box.y + height - 5.5, 'forest', free.x),
  ];
}

/** One map, with the states that hold trees in a colour of their own. */
export function mapPanel(spots: Spot[], frame: Box, data: ReportData): Mark {
  const view = viewOf(spots.map(cornerOf), frame, 0.66, SCALES.closest);
  const states = statesOf(atlas);
  const homes = new Set(spots.flatMap((spot) => stateAt(states, cornerOf(spot)) ?? []));
  const pins = pinsOf(spots, view, data);
  const bar = scaleBar(view);
  const inside = { ...middled(frame), width: frame.width - MARGIN, height: frame.height - MARGIN };
  const dotted = spots
    .map((spot) => view.place(cornerOf(spot)))
    .map(([x, y]) => ({ x, y, width: 3, height: 3 }));
  const place = placesIn(inside, [bar.box, ...pins.map(({ box }) => box), ...dotted]);

  // What asks for a place first is surest of one.
  const pinNames = pins.flatMap((pin) => pinName(pin, place));
  const inset = locator(spots, view, place, data.language);
  const named = new Set([...homes, ...(view.pointsPerKilometre > SCALES.ofStates ? states : [])]);
  const stateNames = [...named].flatMap((state) =>
    regionName(
      state.name[data.language],
      view.place(cornerOf(state.middle)),
      homes.has(state) ? [0, 10, -10, -20, 20] : [0],
      place,
    ),
  );

  const ringsOf = (areas: { rings: Corner[][] }[]): Corner[][] => areas.flatMap(({ rings }) => rings);
  return {
    clip: leafBox(frame),
    marks: [
      { path: rectangle(frame.x, frame.y, frame.width, frame.height), fill: 'sky' },
      ...area(atlas.land.map(cornersOf), view, ['sand', 'line', 0.35], 'white'),
      ...area(
        atlas.countries.flatMap(({ rings }) => rings.map(cornersOf)),
        view,
        'sand',
      ),
      ...area(ringsOf(states.filter((state) => !homes.has(state))), view, 'sand', 'white'),
      ...area(ringsOf([...homes]), view, 'mist', 'white'),
      ...dots(spots, view),
      ...stateNames,
      ...pinNames,
      ...pins.flatMap(({ marks }) => marks),
      ...bar.marks,
      ...inset,
    ],
  };
}
