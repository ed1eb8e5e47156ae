import type { Country } from '@arbolitos/domain/content/country.ts';
import type { OutlineMap } from '@arbolitos/domain/content/project.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { geoAzimuthalEqualArea, geoConicEqualArea, geoPath } from 'd3-geo';
import type { GeoPermissibleObjects, GeoProjection } from 'd3-geo';
import { merge, mesh } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import { SMALLEST_ISLAND, SQUARE_DEGREE, withoutSpecks, type Shape } from './shapes.ts';
import { locate, territoryOf, type Box, type Region } from './territory.ts';

const WIDTH = 600;
const HEIGHT = 420;
const MARGIN = 12;
/** The smallest bend and the smallest island, in square pixels. */
const BEND_PIXELS = 4;
const ISLAND_PIXELS = 10;

interface Style {
  projection: GeoProjection;
  /** The smallest bend kept, in square degrees. */
  detail: number;
  /** In steradians. */
  smallestIsland: number;
}

/** The mainlands that are drawn as their own atlases draw them. */
const CONICS: Partial<Record<Country, { meridian: number; parallels: [number, number]; detail: number }>> = {
  MÉXICO: { meridian: -102, parallels: [17.5, 29.5], detail: 0.02 },
  COLOMBIA: { meridian: -73, parallels: [0, 9], detail: 0.012 },
  'ESTADOS UNIDOS': { meridian: -96, parallels: [29.5, 45.5], detail: 0.04 },
};

function styleFor({ west, east, south, north }: Box): Style {
  const latitude = (south + north) / 2;
  const narrowing = Math.cos((latitude * Math.PI) / 180);
  const pixel = Math.max(((east - west) * narrowing) / WIDTH, (north - south) / HEIGHT) ** 2;
  return {
    projection: geoAzimuthalEqualArea().rotate([-(west + east) / 2, -latitude]),
    detail: (BEND_PIXELS * pixel) / narrowing,
    smallestIsland: ISLAND_PIXELS * pixel * SQUARE_DEGREE,
  };
}

function styleOf(country: Country, region: Region): Style {
  const conic = region === territoryOf(country).regions[0] && CONICS[country];
  if (!conic) return styleFor(region.box);
  const projection = geoConicEqualArea().rotate([-conic.meridian, 0]).parallels(conic.parallels);
  return { projection, detail: conic.detail, smallestIsland: SMALLEST_ISLAND };
}

interface Drawing extends Pick<OutlineMap, 'country' | 'borders'> {
  projection: GeoProjection;
  drawState: (state: Shape) => string;
}

function drawRegion(country: Country, region: Region): Drawing {
  const { projection, detail, smallestIsland } = styleOf(country, region);
  const simple = simplify(presimplify(territoryOf(country).exact), detail);
  const landOf = (states: Shape[]): ReturnType<typeof merge> =>
    withoutSpecks(merge(simple, states), smallestIsland);

  const land = landOf(region.states);
  // Scattered atolls are all specks, so each is drawn as a dot.
  const atolls = merge(territoryOf(country).exact, region.states).coordinates.flatMap(
    ([ring]) => ring?.slice(0, 1) ?? [],
  );
  const { west, east, south, north } = region.box;
  const corners = [
    [west - 0.05, south - 0.05],
    [east + 0.05, north + 0.05],
  ];
  const hasLand = land.coordinates.length > 0;
  projection.precision(0).fitExtent(
    [
      [MARGIN, MARGIN],
      [WIDTH - MARGIN, HEIGHT - MARGIN],
    ],
    hasLand ? land : { type: 'MultiPoint', coordinates: corners },
  );
  const draw = (shape: GeoPermissibleObjects): string => geoPath(projection).digits(0)(shape) ?? '';

  return {
    projection,
    country: draw(hasLand ? land : { type: 'MultiPoint', coordinates: atolls }),
    borders: draw(mesh(simple, { type: 'GeometryCollection', geometries: region.states }, (a, b) => a !== b)),
    drawState: (state) => draw(landOf([state])),
  };
}

const drawings = new Map<Region, Drawing>();

const within = (value: number, most: number): number => Math.round(Math.min(Math.max(value, 0), most));

/** The country, or the far region of it that holds the point, with a pin there and its state marked. */
export function outlineMap(country: Country, at: Position): OutlineMap {
  const { region, state } = locate(country, at);
  const drawing = drawings.get(region) ?? drawRegion(country, region);
  drawings.set(region, drawing);
  const [x = 0, y = 0] = drawing.projection([at.longitude, at.latitude]) ?? [];
  return {
    width: WIDTH,
    height: HEIGHT,
    country: drawing.country,
    borders: drawing.borders,
    state: drawing.drawState(state),
    // Off the shore of a tiny country, the point may lie beyond the drawing.
    pin: { x: within(x, WIDTH), y: within(y, HEIGHT) },
  };
}
