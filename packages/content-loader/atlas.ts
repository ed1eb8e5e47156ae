import { STEPS_PER_DEGREE, type Atlas, type Outlines, type Ring } from '@arbolitos/domain/content/atlas.ts';
import { COUNTRIES } from '@arbolitos/domain/content/project.ts';
import type { Localized } from '@arbolitos/domain/language.ts';
import { geoCentroid } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import { merge } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import type { LoadContext } from './defineDocument.ts';
import care from './documents/care.ts';
import projects from './documents/projects.ts';
import { NOTICE } from './modules.ts';
import { readShapes, readStates, withoutSpecks } from './outlineMap.ts';

/** The smallest bends kept, in square degrees. */
const STATE_DETAIL = 0.0006;
const LAND_DETAIL = 0.02;
const LAND =
  'MEX COL USA CAN GTM BLZ SLV HND NIC CRI PAN CUB JAM HTI DOM PRI BHS VEN GUY SUR ECU PER BRA BOL CHL ARG PRY';
/** The Arctic's coasts would weigh as much as all the rest, and no map goes there. */
const NORTHERN_EDGE = 58;

/** The names that the source has out of date, or in one language only. */
const NAMES: Record<string, [es: string, en?: string]> = {
  'Distrito Federal': ['Ciudad de México', 'Mexico City'],
  México: ['Estado de México', 'State of Mexico'],
  Bogota: ['Bogotá', 'Bogotá'],
  'District of Columbia': ['Distrito de Columbia'],
  Louisiana: ['Luisiana'],
  Mississippi: ['Misisipi'],
  Missouri: ['Misuri'],
  'New Hampshire': ['Nuevo Hampshire'],
  'New Jersey': ['Nueva Jersey'],
  'New Mexico': ['Nuevo México'],
  'New York': ['Nueva York'],
  'North Carolina': ['Carolina del Norte'],
  'North Dakota': ['Dakota del Norte'],
  Oregon: ['Oregón'],
  Pennsylvania: ['Pensilvania'],
  'South Carolina': ['Carolina del Sur'],
  'South Dakota': ['Dakota del Sur'],
  'West Virginia': ['Virginia Occidental'],
};

const nameOf = (name: string): Localized<string> => ({
  es: NAMES[name]?.[0] ?? name,
  en: NAMES[name]?.[1] ?? name,
});

function ringsOf({ coordinates }: MultiPolygon): Ring[] {
  return coordinates.flat().flatMap((corners) => {
    const south = corners.filter(([, latitude = 0]) => latitude < NORTHERN_EDGE);
    const steps = south
      .flatMap(([longitude = 0, latitude = 0]) => [latitude, longitude])
      .map((degrees) => Math.round(degrees * STEPS_PER_DEGREE));
    return south.length > 3 ? [steps.map((step, index) => step - (steps[index - 2] ?? 0))] : [];
  });
}

function drawOutlines(): Outlines {
  const world = readShapes('world.hires');
  const around = world.shapes.filter(({ id }) => LAND.split(' ').includes(String(id)));
  const { coordinates } = withoutSpecks(merge(simplify(presimplify(world.exact), LAND_DETAIL), around));
  // The Aleutians run past the date line.
  const americas = coordinates.filter(([ring]) => ring?.every(([longitude = 0]) => longitude < 0));
  const drawn = COUNTRIES.map((country) => {
    const { exact, states } = readStates(country);
    return { country, states, simple: simplify(presimplify(exact), STATE_DETAIL) };
  });
  return {
    land: ringsOf({ type: 'MultiPolygon', coordinates: americas }),
    countries: drawn.map(({ country, states, simple }) => ({
      country,
      rings: ringsOf(withoutSpecks(merge(simple, states))),
    })),
    states: drawn.flatMap(({ states, simple }) =>
      states.map((state) => {
        const whole = merge(simple, [state]);
        const mainland = withoutSpecks(whole);
        // A capital's district is as small as a speck.
        const shape = mainland.coordinates.length > 0 ? mainland : whole;
        const [longitude = 0, latitude = 0] = geoCentroid(shape).map((degrees) => Number(degrees.toFixed(2)));
        return {
          name: nameOf(state.properties?.name ?? ''),
          middle: { latitude, longitude },
          rings: ringsOf(shape),
        };
      }),
    ),
  };
}

let outlines: Outlines | undefined;

/** One module for both languages, apart from all others, so that a page can load it late. */
export function atlasModule(context: LoadContext): string {
  const atlas: Atlas = {
    projects: projects
      .load(context)
      .map(({ slug, location: { latitude, longitude } }) => ({ slug, latitude, longitude })),
    tiles: care.load(context).tiles,
    ...(outlines ??= drawOutlines()),
  };
  // As a text, it is far quicker to parse for browsers, and for the type checker.
  return `${NOTICE}
import type { Atlas } from '@arbolitos/domain/content/atlas.ts';

export const atlas: Atlas = JSON.parse(${JSON.stringify(JSON.stringify(atlas))});
`;
}
