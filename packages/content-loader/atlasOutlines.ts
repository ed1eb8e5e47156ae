import { STEPS_PER_DEGREE, type Outlines, type Ring } from '@arbolitos/domain/content/atlas.ts';
import { countriesOf, wordKeyOf, type Country, type InCountry } from '@arbolitos/domain/content/country.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { geoCentroid, geoEquirectangular, geoStream } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import { merge } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import {
  areaOf,
  isFramedByEye,
  readShapes,
  SMALLEST_ISLAND,
  SQUARE_DEGREE,
  withoutSpecks,
} from './shapes.ts';
import { stateName } from './stateNames.ts';
import { regionsInUse, sizeOf, territoryOf, type Box, type Region } from './territory.ts';

/** The smallest bends kept, in square degrees. */
const STATE_DETAIL = 0.0006;
const LAND_DETAIL = 0.02;
/** In degrees across. A country of this size has `STATE_DETAIL`, and others in proportion, so all weigh alike. */
const USUAL_SIZE = 15;
const AMERICAS =
  'MEX COL USA CAN GTM BLZ SLV HND NIC CRI PAN CUB JAM HTI DOM PRI BHS VEN GUY SUR ECU PER BRA BOL CHL ARG PRY';
/** The Arctic's coasts would weigh as much as all the rest of the Americas. */
const NORTHERN_EDGE = 58;

type Corners = MultiPolygon['coordinates'][number][number];

function ringOf(corners: Corners): Ring[] {
  const steps = corners
    .flatMap(([longitude = 0, latitude = 0]) => [latitude, longitude])
    .map((degrees) => Math.round(degrees * STEPS_PER_DEGREE));
  return corners.length > 3 ? [steps.map((step, index) => step - (steps[index - 2] ?? 0))] : [];
}

/** A flat map would join the two sides of the antimeridian with a line around the world. */
function cutAtAntimeridian(polygon: Corners[]): Corners[] {
  if (!polygon.flat().some(([longitude = 0]) => Math.abs(longitude) > 170)) return polygon;
  const rings: Corners[] = [];
  const inDegrees = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .reflectY(true)
    .precision(0);
  const ignore = (): void => undefined;
  const collector = {
    lineStart: () => void rings.push([]),
    point: (longitude: number, latitude: number) => void rings.at(-1)?.push([longitude, latitude]),
    lineEnd: ignore,
    polygonStart: ignore,
    polygonEnd: ignore,
  };
  geoStream({ type: 'Polygon', coordinates: polygon }, inDegrees.stream(collector));
  return rings.map((ring) => [...ring, ...ring.slice(0, 1)]);
}

const ringsOf = ({ coordinates }: MultiPolygon): Ring[] =>
  coordinates.flatMap(cutAtAntimeridian).flatMap(ringOf);

function drawAmericas(): Ring[] {
  const { exact, shapes } = readShapes('world.hires');
  const around = shapes.filter(({ id }) => AMERICAS.split(' ').includes(String(id)));
  const { coordinates } = withoutSpecks(merge(simplify(presimplify(exact), LAND_DETAIL), around));
  // The Aleutians run past the date line.
  return coordinates
    .filter(([ring]) => ring?.every(([longitude = 0]) => longitude < 0))
    .flat()
    .flatMap((corners) => ringOf(corners.filter(([, latitude = 0]) => latitude < NORTHERN_EDGE)));
}

/** The whole world, ever coarser with the distance from our regions. */
function drawWorld(boxes: Box[]): Ring[] {
  const detailAt = ([longitude = 0, latitude = 0]: number[]): number => {
    const details = boxes.map((box) => {
      const { west, east, south, north } = box;
      const across = Math.abs(((longitude - (west + east) / 2 + 540) % 360) - 180) - (east - west) / 2;
      const away = Math.max(0, across, south - latitude, latitude - north);
      return LAND_DETAIL * ((sizeOf(box) / USUAL_SIZE / 4) ** 2 + (away / 8) ** 2);
    });
    return Math.min(1, ...details);
  };
  const { exact, shapes } = readShapes('world.hires');
  const weighed = presimplify(exact);
  // `simplify` takes one limit for all corners, so each corner's weight is set against its own limit first.
  const arcs = weighed.arcs.map((arc) =>
    arc.map(([x = 0, y = 0, weight = 0]) => [x, y, weight / detailAt([x, y])]),
  );
  const { coordinates } = merge(
    simplify({ ...weighed, arcs }, 1),
    shapes.filter(({ id }) => id !== 'ATA'),
  );
  const visible = coordinates.filter(
    (polygon) => areaOf(polygon) > 2 * detailAt(polygon[0]?.[0] ?? []) * SQUARE_DEGREE,
  );
  return ringsOf({ type: 'MultiPolygon', coordinates: visible });
}

function middleOf(shape: MultiPolygon): Position {
  const [longitude = 0, latitude = 0] = geoCentroid(shape).map((degrees) => Number(degrees.toFixed(2)));
  return { latitude, longitude };
}

function drawRegion(country: Country, region: Region): { land: MultiPolygon; states: Outlines['states'] } {
  const { exact, regions } = territoryOf(country);
  const scale = region === regions[0] && wordKeyOf(country) ? 1 : (sizeOf(region.box) / USUAL_SIZE) ** 2;
  const simple = simplify(presimplify(exact), STATE_DETAIL * scale);
  const landOf = (states: Region['states']): MultiPolygon => {
    const whole = merge(simple, states);
    const mainland = withoutSpecks(whole, SMALLEST_ISLAND * Math.min(scale, 1));
    // A capital's district is as small as a speck.
    return mainland.coordinates.length > 0 ? mainland : withoutSpecks(whole, 0);
  };
  return {
    land: landOf(region.states),
    states: region.states.flatMap((state) => {
      const shape = landOf([state]);
      const rings = ringsOf(shape);
      const name = stateName(country, state.properties?.name ?? '');
      return rings.length > 0 ? { name, middle: middleOf(shape), rings } : [];
    }),
  };
}

function draw(used: { country: Country; regions: Region[] }[]): Outlines {
  const drawn = used.map(({ country, regions }) => ({
    country,
    regions: regions.map((region) => drawRegion(country, region)),
  }));
  const boxes = used.flatMap(({ regions }) => regions.map(({ box }) => box));
  const isByEye = isFramedByEye(used.map(({ country }) => country)) && boxes.length === used.length;
  return {
    land: isByEye ? drawAmericas() : drawWorld(boxes),
    countries: drawn.flatMap(({ country, regions }) => {
      const rings = regions.flatMap(({ land }) => ringsOf(land));
      const [mainland] = regions.map(({ land }) => land).filter(({ coordinates }) => coordinates.length > 0);
      if (!mainland) return [];
      return { country, ...(!wordKeyOf(country) && { middle: middleOf(mainland) }), rings };
    }),
    states: drawn.flatMap(({ regions }) => regions.flatMap(({ states }) => states)),
  };
}

let last: { key: string; outlines: Outlines } | undefined;

/** The countries that have projects, with their states, and the land around them. */
export function drawOutlines(projects: (InCountry & { location: Position })[]): Outlines {
  const used = countriesOf(projects).map(({ country }) => ({
    country,
    regions: regionsInUse(country, projects),
  }));
  // Content is loaded again after each edit, and few edits change the outlines.
  const key = JSON.stringify(used.map(({ country, regions }) => [country, regions.map(({ box }) => box)]));
  if (last?.key !== key) last = { key, outlines: draw(used) };
  return last.outlines;
}
