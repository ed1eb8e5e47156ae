import type { Localized } from '../language.ts';
import type { Position } from '../life/shapes.ts';
import type { Care } from './care.ts';
import type { Country } from './country.ts';

/** A step is about 500 m. */
export const STEPS_PER_DEGREE = 200;

/** A latitude and a longitude in whole steps, and then how far each corner is from the one before. */
export type Ring = number[];

export interface Outlines {
  /** The countries around ours, and ours beneath their states. */
  land: Ring[];
  /** The three countries that the interface words name need no `name`, and no `middle` to write it at. */
  countries: { country: Country; name?: Localized<string>; middle?: Position; rings: Ring[] }[];
  /** `middle` is where the name goes. */
  states: { name: Localized<string>; middle: Position; rings: Ring[] }[];
}

/** All that a map of trees is drawn on. It is large, so a page loads it only when a map is near. */
export interface Atlas extends Outlines {
  /** Where the trees that have no position of their own are drawn. */
  projects: (Position & { slug: string })[];
  tiles?: Care['tiles'];
}
