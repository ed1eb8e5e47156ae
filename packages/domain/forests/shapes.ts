/**
 * The JSON that SQL gives the public about forests. A day is `2026-08-30`.
 * Public pages import only types from here, so that they carry no zod.
 */
import * as z from 'zod/mini';
import { addedLater, language, textOrNull } from '../donations/shapes.ts';
import { survivalTotal, treesOnMap } from '../life/shapes.ts';
import { FOREST_KINDS } from './kinds.ts';

export const forestKind = z.enum(FOREST_KINDS);

/** From `forest_summary`, `public_forests` and `featured_forest`. */
export const forestSummaryRow = z.object({
  slug: z.string(),
  kind: forestKind,
  /** Of `title` and `story`. Both are plain text. */
  language,
  title: z.string(),
  story: z.string(),
  titleEn: textOrNull,
  storyEn: textOrNull,
  /** The name of one of the content's pictures. An upload takes its place. */
  picture: textOrNull,
  picturePath: textOrNull,
  logoPath: textOrNull,
  /** In trees. */
  goal: z.number(),
  /** Paid for and not voided. */
  trees: z.number(),
  projectSlug: textOrNull,
  /** Its last day. */
  endsOn: textOrNull,
  /** Today counts, so it is 1 on the last day. Null with no end, and after it. */
  daysLeft: z.nullable(z.number()),
  /** Gifts can still be made to it. */
  isOpen: z.boolean(),
  /** It is on the list of forests, and search engines may index it. */
  isListed: z.boolean(),
});
export type ForestSummaryRow = z.infer<typeof forestSummaryRow>;

/** A personal forest as its owner gets it: what the public sees, and so nothing of a hidden one. */
export const ownedForestRow = z.union([
  z.object({ status: z.literal('hidden') }),
  z.object({ status: z.enum(['unconfirmed', 'open', 'closed', 'ended']), forest: forestSummaryRow }),
]);
export type OwnedForestRow = z.infer<typeof ownedForestRow>;

/** Someone who opted in with a public name. */
export const forestGiver = z.object({ name: z.string(), trees: z.number() });
export type ForestGiver = z.infer<typeof forestGiver>;

/** `rate` is `surviving / covered` before any rounding, which would make one tree of a planting at 60% read 99%. */
export const forestSurvival = z.object({ ...survivalTotal.shape, rate: addedLater(z.number()) });

/** The planted trees that were given to a forest. */
export const forestPlantedRow = z.object({
  /** First seedlings. */
  trees: z.number(),
  map: treesOnMap,
  roundedToMetres: z.number(),
  /** Of the plantings in which they stand. Null while none has been counted. */
  survival: z.nullable(forestSurvival),
  /** A few, newest first. */
  photoPaths: z.array(z.string()),
});

/** From `forest_page`. */
export const forestPageRow = z.object({
  ...forestSummaryRow.shape,
  /** How many gifts have standing trees, named or not. */
  gifts: z.number(),
  /** One for each gift, newest first. */
  latestGivers: z.array(forestGiver),
  /** One for each giver, with the trees of all their gifts. */
  largestGivers: z.array(forestGiver),
  /** Null until a tree is planted. */
  planted: z.nullable(forestPlantedRow),
});
export type ForestPageRow = z.infer<typeof forestPageRow>;
