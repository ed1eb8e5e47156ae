import type { Country } from '@arbolitos/domain/content/country.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { geoContains, geoDistance } from 'd3-geo';
import type { Polygon } from 'geojson';
import { feature } from 'topojson-client';
import { alpha3Of } from './countries.ts';
import { areaOf, hasShapes, readShapes, type Point, type Shape, type Topology } from './shapes.ts';

/** In degrees. Across the antimeridian, longitudes run on past 180. */
export interface Box {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** Land that is shown together: the mainland with the islands near it, or a far part such as Hawaii. */
export interface Region {
  /** Each with only the land that it has here. */
  states: Shape[];
  box: Box;
}

export interface Territory {
  exact: Topology;
  /** The mainland is first. */
  regions: Region[];
}

export interface Whereabouts {
  region: Region;
  state: Shape;
  /** Zero on land. */
  kilometresOff: number;
}

interface Piece {
  state: Shape;
  arcs: number[][];
  area: number;
  box: Box;
}

/** Land that is further apart than this many degrees is in another region. */
const WIDEST_STRAIT = 2.5;
/** A region with this share of the largest one's area is mainland too, like the two halves of Malaysia. */
const MAINLAND_SHARE = 1 / 3;
const EARTH_RADIUS_KM = 6371;

/** Where the source files a country under another code, and how its states' ids start among another's. */
const FILES: Record<string, [file: string, id?: string]> = {
  ALA: ['ald'],
  ESH: ['sah'],
  PSE: ['psx'],
  SSD: ['sds'],
  XKK: ['kos'],
  SJM: ['nor', 'SJ'],
  GLP: ['fra', 'GP'],
  GUF: ['fra', 'GF'],
  MTQ: ['fra', 'MQ'],
  MYT: ['fra', 'YT'],
  REU: ['fra', 'RE'],
};

/** A country that has no file of states is its own only state. */
function readStates(code: string): { exact: Topology; states: Shape[] } {
  const [own, ownId = ''] = FILES[code] ?? [code.toLowerCase()];
  const [file, id] = hasShapes(own) ? [own, ownId] : ['world.hires', code];
  const { exact, shapes } = readShapes(file);
  return {
    exact,
    states: shapes.filter((shape) => shape.properties?.name && String(shape.id).startsWith(id)),
  };
}

function boxAround(boxes: Box[]): Box {
  const sides = (side: keyof Box): number[] => boxes.map((box) => box[side]);
  return {
    west: Math.min(...sides('west')),
    east: Math.max(...sides('east')),
    south: Math.min(...sides('south')),
    north: Math.max(...sides('north')),
  };
}

const gapBetween = (a: Box, b: Box): number =>
  Math.max(a.west - b.east, b.west - a.east, a.south - b.north, b.south - a.north);

const polygonsOf = (state: Shape): number[][][] => (state.type === 'Polygon' ? [state.arcs] : state.arcs);

const ringsOf = (exact: Topology, arcs: number[][]): Polygon['coordinates'] =>
  feature(exact, { type: 'Polygon', arcs }).geometry.coordinates;

function piecesOf(exact: Topology, states: Shape[]): Piece[] {
  const pieces = states.flatMap((state) =>
    polygonsOf(state).map((arcs) => {
      const rings = ringsOf(exact, arcs);
      return { state, arcs, area: areaOf(rings), corners: rings.flat() as Point[] };
    }),
  );
  const [meridian = 0] = [...pieces].sort((a, b) => b.area - a.area)[0]?.corners[0] ?? [];
  return pieces.map(({ corners, ...piece }) => {
    const boxes = corners.map(([longitude, north]) => {
      const east = longitude + 360 * Math.round((meridian - longitude) / 360);
      return { west: east, east, south: north, north };
    });
    return { ...piece, box: boxAround(boxes) };
  });
}

function groupsOf(pieces: Piece[]): Piece[][] {
  let groups: Piece[][] = [];
  for (const piece of pieces) {
    const near = groups.filter((group) =>
      group.some(({ box }) => gapBetween(box, piece.box) < WIDEST_STRAIT),
    );
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), piece]];
  }
  const area = (group: Piece[]): number => group.reduce((sum, piece) => sum + piece.area, 0);
  const largest = Math.max(...groups.map(area));
  const isMainland = (group: Piece[]): boolean => area(group) >= largest * MAINLAND_SHARE;
  return [groups.filter(isMainland).flat(), ...groups.filter((group) => !isMainland(group))];
}

function readTerritory(country: Country): Territory {
  const { exact, states } = readStates(alpha3Of(country));
  const pieces = piecesOf(exact, states);
  const regions = groupsOf(pieces).map((group) => ({
    box: boxAround(group.map(({ box }) => box)),
    states: states.flatMap((state): Shape[] => {
      const arcs = pieces.flatMap((piece) =>
        piece.state === state && group.includes(piece) ? [piece.arcs] : [],
      );
      return arcs.length > 0 ? [{ ...state, type: 'MultiPolygon', arcs }] : [];
    }),
  }));
  return { exact, regions };
}

const territories = new Map<Country, Territory>();

export function territoryOf(country: Country): Territory {
  const territory = territories.get(country) ?? readTerritory(country);
  territories.set(country, territory);
  return territory;
}

function kilometresFrom(exact: Topology, state: Shape, point: Point): number {
  const polygons = polygonsOf(state).map((arcs) => ringsOf(exact, arcs));
  const holds = (coordinates: Polygon['coordinates']): boolean =>
    geoContains({ type: 'Polygon', coordinates }, point) && areaOf(coordinates) > 0;
  if (polygons.some(holds)) return 0;
  return EARTH_RADIUS_KM * Math.min(...polygons.flat(2).map((corner) => geoDistance(corner as Point, point)));
}

const located = new Map<string, Whereabouts>();

/** The country's state that holds the position, or else the nearest. */
export function locate(country: Country, { latitude, longitude }: Position): Whereabouts {
  const key = `${country} ${latitude} ${longitude}`;
  const { exact, regions } = territoryOf(country);
  const nearest =
    located.get(key) ??
    regions
      .flatMap((region) =>
        region.states.map((state) => {
          return { region, state, kilometresOff: kilometresFrom(exact, state, [longitude, latitude]) };
        }),
      )
      .reduce((best, other) => (other.kilometresOff < best.kilometresOff ? other : best));
  located.set(key, nearest);
  return nearest;
}

/** What a map shows of a country: its mainland, and each far region that has a project. */
export function regionsInUse(
  country: Country,
  projects: { country: Country; location: Position }[],
): Region[] {
  const used = projects.flatMap((project) =>
    project.country === country ? locate(country, project.location).region : [],
  );
  return territoryOf(country).regions.filter((region, index) => index === 0 || used.includes(region));
}

/** In degrees, along its longer side. */
export const sizeOf = ({ west, east, south, north }: Box): number => Math.max(east - west, north - south);
