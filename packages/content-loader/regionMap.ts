import type { RegionMap } from '@arbolitos/domain/content/about.ts';
import { countriesOf, type Country, type InCountry } from '@arbolitos/domain/content/country.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { geoAzimuthalEqualArea, geoCentroid, geoCircle, geoDistance, geoEqualEarth, geoPath } from 'd3-geo';
import type { GeoPermissibleObjects, GeoProjection } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import { merge } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import { alpha3Of } from './countries.ts';
import { isFramedByEye, readShapes, SQUARE_DEGREE, withoutSpecks } from './shapes.ts';
import type { Point, Shape, Topology } from './shapes.ts';
import { regionsInUse, territoryOf } from './territory.ts';

const WIDTH = 720;
const HEIGHT = 680;
const MARGIN = 36;
const FRAME: [Point, Point] = [
  [MARGIN, MARGIN],
  [WIDTH - MARGIN, HEIGHT - MARGIN],
];
const NEIGHBOURS = 'CAN GTM BLZ SLV HND NIC CRI PAN CUB JAM HTI DOM PRI BHS VEN GUY ECU PER BRA'.split(' ');
/** Alaska and Hawaii lie west of this meridian, and would shrink everything else. */
const WESTERN_EDGE = -128;
/** In degrees from the middle: a small country is seen among its neighbours, and far-flung ones on a flat world. */
const NEAREST_EDGE = 3;
const FURTHEST_EDGE = 70;
/** The smallest bend and the smallest island, in square pixels. */
const BEND_PIXELS = 6;
const ISLAND_PIXELS = 16;

type Placed = InCountry & { location: Position };

interface View {
  projection: GeoProjection;
  land: MultiPolygon;
  outlineOf: (country: Country) => MultiPolygon;
}

const pointOf = ({ location }: Placed): Point => [location.longitude, location.latitude];

function viewByEye(countries: Country[]): View {
  const { exact, shapes } = readShapes('world');
  const landOf = (codes: string[]): MultiPolygon =>
    merge(
      exact,
      shapes.filter(({ id }) => codes.includes(String(id))),
    );
  const ours = landOf(countries.map(alpha3Of));
  const mainland = ours.coordinates.filter(([ring]) => ring?.every(([east = 0]) => east > WESTERN_EDGE));
  return {
    projection: geoAzimuthalEqualArea()
      .rotate([92, -24])
      .precision(0)
      .fitExtent(FRAME, { ...ours, coordinates: mainland }),
    land: landOf([...countries.map(alpha3Of), ...NEIGHBOURS]),
    outlineOf: (country) => landOf([alpha3Of(country)]),
  };
}

function projectionFor(points: Point[]): GeoProjection {
  if (points.length === 0) return geoEqualEarth().fitExtent(FRAME, { type: 'Sphere' });
  const middle = geoCentroid({ type: 'MultiPoint', coordinates: points });
  const isFarFlung = points.some((point) => geoDistance(point, middle) > (FURTHEST_EDGE * Math.PI) / 180);
  const projection = isFarFlung ? geoEqualEarth() : geoAzimuthalEqualArea().rotate([-middle[0], -middle[1]]);
  const around = geoCircle().center(middle).radius(NEAREST_EDGE)().coordinates.flat();
  return projection
    .precision(0)
    .fitExtent(FRAME, { type: 'MultiPoint', coordinates: [...points, ...around] });
}

function viewByRule(countries: Country[], projects: Placed[]): View {
  const statesOf = (country: Country): Shape[] =>
    regionsInUse(country, projects).flatMap(({ states }) => states);
  const corners = countries.flatMap(
    (country) => merge(territoryOf(country).exact, statesOf(country)).coordinates.flat(2) as Point[],
  );
  const projection = projectionFor([...corners, ...projects.map(pointOf)]);
  const pixel = 1 / projection.scale() ** 2;
  const landOf = (exact: Topology, shapes: Shape[]): MultiPolygon => {
    const simple = simplify(presimplify(exact), (BEND_PIXELS * pixel) / SQUARE_DEGREE);
    return withoutSpecks(merge(simple, shapes), ISLAND_PIXELS * pixel);
  };
  const world = readShapes('world.hires');
  return {
    projection,
    land: landOf(
      world.exact,
      world.shapes.filter(({ id }) => id !== 'ATA'),
    ),
    outlineOf: (country) => landOf(territoryOf(country).exact, statesOf(country)),
  };
}

/** The countries that have projects among their neighbours, with a point for each project. */
export function regionMap(projects: Placed[]): RegionMap {
  const countries = countriesOf(projects).map(({ country }) => country);
  const isByEye =
    isFramedByEye(countries) && countries.every((each) => regionsInUse(each, projects).length === 1);
  const { projection, land, outlineOf } = isByEye ? viewByEye(countries) : viewByRule(countries, projects);
  projection.clipExtent([
    [0, 0],
    [WIDTH, HEIGHT],
  ]);
  const draw = (shape: GeoPermissibleObjects): string => geoPath(projection).digits(0)(shape) ?? '';

  return {
    width: WIDTH,
    height: HEIGHT,
    land: draw(land),
    ...(!isByEye && { fadesWest: true }),
    countries: countries.map((country) => ({
      country,
      outline: draw(outlineOf(country)),
      projects: projects.flatMap((project) => {
        const point = project.country === country && projection(pointOf(project));
        return point ? { x: Math.round(point[0]), y: Math.round(point[1]) } : [];
      }),
    })),
  };
}
