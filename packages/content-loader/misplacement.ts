import { wordKeyOf, type Country } from '@arbolitos/domain/content/country.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { geoContains } from 'd3-geo';
import { merge } from 'topojson-client';
import { ALL_COUNTRIES, alpha3Of, usualName } from './countries.ts';
import { readShapes, withoutSpecks } from './shapes.ts';
import { locate } from './territory.ts';

/** Outlines are coarse, so a point on a coast may fall this far outside, and one at a border this far across. */
const SHORE_KM = 64;
const BORDER_KM = 10;

function countryAt({ latitude, longitude }: Position): Country | undefined {
  const { exact, shapes } = readShapes('world.hires');
  const found = shapes.find((shape) =>
    geoContains(withoutSpecks(merge(exact, [shape]), 0), [longitude, latitude]),
  );
  return ALL_COUNTRIES.find((country) => alpha3Of(country) === found?.id);
}

function isIn(country: Country, position: Position): boolean {
  const { kilometresOff } = locate(country, position);
  if (kilometresOff >= SHORE_KM) return false;
  // Content of the first release was allowed the shore's distance at the borders of its three countries too.
  if (kilometresOff < BORDER_KM || wordKeyOf(country)) return true;
  return (countryAt(position) ?? country) === country;
}

/** Why the position cannot be that of a project in the country, and how to mend it. Nothing if it can. */
export function misplacement(country: Country, position: Position): string | undefined {
  if (isIn(country, position)) return undefined;
  const fault = `This point is not on the map of ${country}.`;
  const pairs = [
    [position.latitude, position.longitude],
    [position.longitude, position.latitude],
  ] as const;
  const meant = pairs
    .flatMap(([north, east]) =>
      [north, -north].flatMap((latitude) => [east, -east].map((longitude) => ({ latitude, longitude }))),
    )
    .find((slip) => Math.abs(slip.latitude) <= 90 && isIn(country, slip));
  if (meant) return `${fault} Did you mean latitude ${meant.latitude} and longitude ${meant.longitude}?`;
  const other = countryAt(position);
  return other
    ? `${fault} It lies in ${usualName(other, 'en')}. Correct the country or the point.`
    : `${fault} Copy its latitude and longitude again from a map application.`;
}
