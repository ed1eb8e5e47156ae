import { formatPosition, roundDegrees } from './formatPosition.ts';
import { PROJECT_RADIUS_KM } from './limits.ts';
import { placesInLink } from './mapLink.ts';
import type { Position } from './shapes.ts';

export type PositionProblem =
  | 'invalid_position'
  /** A short link, such as `maps.app.goo.gl/…`, names a place only once it is opened. */
  | 'link_without_position'
  /** Usually a missing minus, or latitude and longitude swapped. */
  | 'far_from_project';

export type ReadPosition = { value: Position } | { problem: PositionProblem };

const EARTH_RADIUS_METRES = 6_371_000;
const PAIR_MAX_LENGTH = 100;

export function distanceMetres(one: Position, other: Position): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(one.latitude)) * Math.cos(radians(other.latitude));
  const share =
    haversine(other.latitude - one.latitude) + narrowing * haversine(other.longitude - one.longitude);
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.sqrt(Math.min(share, 1)));
}

export const isFarFrom = (position: Position, project: Position): boolean =>
  distanceMetres(position, project) > PROJECT_RADIUS_KM * 1000;

/** One spelling for each of the signs that keyboards, phones and word processors have for one thing. */
const tidied = (text: string): string =>
  text
    .replace(/[º˚]/g, '°')
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”″]|''/g, '"')
    .replace(/[−‐-—]/g, '-')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b(?:norte|north|sur|south|este|east|oeste|west)\b/g, (word) => word.charAt(0))
    .replace(/[\s()[\]\p{Cf}]+/gu, ' ')
    .trim();

const NUMBER = String.raw`(\d+(?:[.,]\d+)?)`;
const COORDINATE = new RegExp(
  String.raw`^(?:(lat|lon|lng)[a-z]*[ .:=]*)?([nsewo])? ?([+-])? ?${NUMBER}` +
    String.raw`(?:(?: ?° ?| )${NUMBER}(?:(?: ?' ?| )${NUMBER} ?"?| ?')?| ?°)? ?([nsewo])?$`,
);

interface Coordinate {
  degrees: number;
  /** Where a letter or a label says which of the two it is. */
  isLatitude?: boolean;
}

function readCoordinate(text: string): Coordinate | undefined {
  const [, label, before, sign, whole, minutes, seconds, after] = COORDINATE.exec(text) ?? [];
  const side = before ?? after;
  if (!whole || (before && after)) return undefined;
  // Or two plain numbers would be degrees and minutes.
  if (minutes && !side && !text.includes('°')) return undefined;
  const parts = [whole, minutes, seconds].flatMap((part) => (part ? Number(part.replace(',', '.')) : []));
  if (!parts.slice(0, -1).every(Number.isInteger) || parts.slice(1).some((part) => part >= 60))
    return undefined;
  const isNegative = side ? 'swo'.includes(side) : sign === '-';
  if (sign === '-' && !isNegative) return undefined;
  const degrees = parts.reduce((sum, part, place) => sum + part / 60 ** place, 0);
  return {
    degrees: roundDegrees(isNegative ? -degrees : degrees),
    isLatitude: side ? 'ns'.includes(side) : label ? label === 'lat' : undefined,
  };
}

function pairOf(first?: Coordinate, second?: Coordinate): Position | undefined {
  if (!first || !second) return undefined;
  if (first.isLatitude !== undefined && first.isLatitude === second.isLatitude) return undefined;
  const isReversed = first.isLatitude === false || second.isLatitude === true;
  const [latitude, longitude] = isReversed
    ? [second.degrees, first.degrees]
    : [first.degrees, second.degrees];
  // Either way round, so that a swapped pair is named as such.
  const sizes = [latitude, longitude].map(Math.abs);
  return Math.min(...sizes) <= 90 && Math.max(...sizes) <= 180 ? { latitude, longitude } : undefined;
}

/** A comma may part the two numbers or be a decimal one, so every cut is tried, and only one may make sense. */
function readPair(typed: string): Position | undefined {
  const text = tidied(typed);
  if (text.length > PAIR_MAX_LENGTH) return undefined;
  const pairs = [...text.matchAll(/ ?[,;/] ?| |([nsewo](?=\d)|[\d°'"](?=[nsewo]\d))/g)].flatMap(
    // With no gap, the match is the first number's last character. Safari 15.4 cannot look behind.
    ({ index, 0: match, 1: last = '' }) =>
      pairOf(readCoordinate(text.slice(0, index) + last), readCoordinate(text.slice(index + match.length))) ??
      [],
  );
  return new Set(pairs.map(formatPosition)).size === 1 ? pairs[0] : undefined;
}

/**
 * Decimal degrees, degrees with minutes and seconds, or a link to a map. Without `project`, only `0, 0` and a
 * latitude that must be a longitude are known to be far.
 */
export function readPosition(text: string, project?: Position): ReadPosition {
  const places = placesInLink(text);
  const value = (places ?? [text]).map(readPair).find(Boolean);
  if (!value) return { problem: places ? 'link_without_position' : 'invalid_position' };
  const { latitude, longitude } = value;
  const isNowhere = Math.abs(latitude) > 90 || (latitude === 0 && longitude === 0);
  // `19,33` is half of a position, and not 19° by 33°.
  if (!isNowhere && /^\s*-?\d+,\d+\s*$/.test(text)) return { problem: 'invalid_position' };
  return isNowhere || (project && isFarFrom(value, project)) ? { problem: 'far_from_project' } : { value };
}
