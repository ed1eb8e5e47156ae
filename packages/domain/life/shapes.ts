/**
 * The JSON that SQL gives the public about trees after their planting. A day is `2026-08-30`.
 * Public pages import only types from here, so that they carry no zod.
 */
import * as z from 'zod/mini';
import { CONDITIONS } from './conditions.ts';

const textOrNull = z.nullable(z.string());
const numberOrNull = z.nullable(z.number());

export const condition = z.enum(CONDITIONS);

/** Degrees. The public gets it rounded. */
export const position = z.object({ latitude: z.number(), longitude: z.number() });
export type Position = z.infer<typeof position>;

/** A planting's latest count, or its latest round of visits. */
export const survival = z.object({
  on: z.string(),
  source: z.enum(['count', 'visits']),
  lookedAt: z.number(),
  alive: z.number(),
  /** Known to be dead apart from the survey. They lower or cap the rate, and their replacements do not raise it. */
  diedBefore: z.number(),
  /** The share of the planting's own seedlings that live, from 0 to 1. */
  rate: z.number(),
});
export type Survival = z.infer<typeof survival>;

export const lifeEventRow = z.object({
  /** `replanted` is the planting of a replacement. The last three are what a visit found. */
  kind: z.enum(['planted', 'replanted', ...CONDITIONS]),
  on: z.string(),
  heightCm: numberOrNull,
  photoPath: textOrNull,
  /** Of a planting. */
  species: textOrNull,
  projectSlug: textOrNull,
});

export const treeStatus = z.enum([
  /** It has never been planted. */
  'waiting',
  /** Nobody has seen this seedling since it was planted, so it is not called alive. */
  'planted',
  'alive',
  'not_found',
  /** A visit found it dead, and staff have not yet told its donor. That visit is not shown. */
  'in_review',
  /** It died, and is in the queue again. */
  'awaiting_replacement',
  /** It died, and its gift was refunded, so it is not replaced. */
  'dead',
]);
export type TreeStatus = z.infer<typeof treeStatus>;

/** What `find_tree` gives as `life`. */
export const treeLifeRow = z.object({
  /** The day of the visit that its status comes from. */
  seenOn: textOrNull,
  /** Oldest first, over all its seedlings. */
  events: z.array(lifeEventRow),
  /** Its own point, or else its planting's centre. */
  position: z.nullable(z.object({ ...position.shape, of: z.enum(['tree', 'planting']) })),
  /** How coarse that is. */
  roundedToMetres: z.number(),
  /** Of the planting in which it stands. Null while that has not been counted. */
  survival: z.nullable(survival),
});

/** Trees that stand close together. A map is sent at most `MAP_POINTS_MAX` of these. */
export const mapPoint = z.object({
  ...position.shape,
  trees: z.number(),
  /** When they all belong to one project. */
  projectSlug: textOrNull,
  /** When it is one tree, on a donor's own map. */
  treeId: textOrNull,
});
export type MapPoint = z.infer<typeof mapPoint>;

/** All the trees of a gift or of a donor. */
export const treesOnMap = z.object({
  points: z.array(mapPoint),
  /** Planted, with no position of their own or of their planting. A page draws them at their project. */
  unplaced: z.array(z.object({ projectSlug: textOrNull, trees: z.number() })),
  waiting: z.number(),
});
export type TreesOnMap = z.infer<typeof treesOnMap>;

/** The latest counts and rounds of several plantings, added up. */
export const survivalTotal = z.object({
  /** The latest of their days. */
  on: z.string(),
  lookedAt: z.number(),
  alive: z.number(),
  /** How many trees those plantings had. Nothing is said of the others. */
  covered: z.number(),
  /** An estimate: each planting's rate times its size. */
  surviving: z.number(),
});
export type SurvivalTotal = z.infer<typeof survivalTotal>;

export const treeFigures = z.object({
  /** Paid for and not refunded. A replacement is not a second one. */
  given: z.number(),
  /** Given, and never planted. */
  waiting: z.number(),
  /** First seedlings, with a donor or without. */
  planted: z.number(),
  /** The part of `planted` that has no donor. */
  withoutDonor: z.number(),
  /** Seedlings planted in place of dead ones. They are not part of `planted`. */
  replacements: z.number(),
  awaitingReplacement: z.number(),
  /** Null while nothing has been counted. */
  survival: z.nullable(survivalTotal),
});
export type TreeFigures = z.infer<typeof treeFigures>;

export const publicPlantingRow = z.object({
  number: z.number(),
  projectSlug: z.string(),
  plantedOn: z.string(),
  /** The commonest first. */
  species: z.array(z.string()),
  place: textOrNull,
  /** First seedlings, with a donor or without. */
  trees: z.number(),
  withoutDonor: z.number(),
  replacements: z.number(),
  position: z.nullable(position),
  survival: z.nullable(survival),
  /** A few, of its counts and of its planted trees. */
  photoPaths: z.array(z.string()),
});

/** From `project_figures`. */
export const projectFiguresRow = z.object({
  figures: treeFigures,
  /** The latest few, newest first. */
  plantings: z.array(publicPlantingRow),
});
export type ProjectFiguresRow = z.infer<typeof projectFiguresRow>;

/** From `impact`. It names no donor. */
export const impact = z.object({
  total: treeFigures,
  /** A null project holds the trees that have none yet. */
  byProject: z.array(z.object({ projectSlug: textOrNull, ...treeFigures.shape })),
  /** The commonest first. A null species holds the rest, and those with none recorded. */
  bySpecies: z.array(
    z.object({ species: textOrNull, planted: z.number(), survival: z.nullable(survivalTotal) }),
  ),
  /** Oldest first. `given` and `waiting` go by the year of the gift, and the rest by that of the planting. */
  byYear: z.array(z.object({ year: z.number(), ...treeFigures.shape })),
  map: treesOnMap,
  roundedToMetres: z.number(),
});
export type Impact = z.infer<typeof impact>;
