import type { Care } from '@arbolitos/domain/content/care.ts';
import { textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import type { ReportChoice } from '@arbolitos/domain/forests/report.ts';
import { forestSummaryRow, forestSurvival } from '@arbolitos/domain/forests/shapes.ts';
import { survival, treesOnMap } from '@arbolitos/domain/life/shapes.ts';
import * as z from 'zod/mini';
import type { Size } from '../pdf/drawing.ts';

/** First seedlings of the period: those that were given to the forest, and the others of its credited plantings. */
const split = { own: z.number(), credited: z.number() };
const map = z.omit(treesOnMap, { waiting: true });

const total = z.object({
  trees: z.number(),
  survival: z.nullable(forestSurvival),
  /** How many plantings that adds up. */
  surveys: z.number(),
  firstSurveyOn: textOrNull,
  /** One of those plantings has other trees too. */
  isShared: z.boolean(),
});
export type ReportTotal = z.infer<typeof total>;

const planting = z.object({
  /** Null, like `size`, for a project's trees that are in no planting. */
  number: z.nullable(z.number()),
  projectSlug: textOrNull,
  plantedOn: z.string(),
  place: textOrNull,
  ...split,
  /** All its seedlings, whoever gave them and whenever they were planted. */
  size: z.nullable(z.number()),
  survival: z.nullable(survival),
});
export type ReportPlanting = z.infer<typeof planting>;

const photo = z.object({
  path: z.string(),
  subject: z.enum(['tree', 'count']),
  /** The day on which the tree was planted, or the day of the count. */
  on: z.string(),
  projectSlug: textOrNull,
  isCredited: z.boolean(),
});
export type ReportPhoto = z.infer<typeof photo>;

/** From `forest_report`. */
export const forestReportRow = z.object({
  forest: z.pick(forestSummaryRow, {
    slug: true,
    title: true,
    titleEn: true,
    goal: true,
    picturePath: true,
    logoPath: true,
  }),
  today: z.string(),
  given: z.number(),
  /** These three count from the forest's start to the period's end. */
  givenToEnd: z.number(),
  plantedToEnd: z.number(),
  waiting: z.number(),
  replacements: z.number(),
  /** Today, of the period's trees. */
  awaitingReplacement: z.number(),
  own: total,
  credited: total,
  /** Oldest first, without those in which nothing happened. A month is `2026-08`. */
  months: z.array(z.object({ month: z.string(), given: z.number(), planted: z.number() })),
  projects: z.array(z.object({ slug: textOrNull, ...split })),
  speciesCount: z.number(),
  /** A null name holds the rarest, and the trees with none recorded. */
  species: z.array(z.object({ name: textOrNull, ...split })),

  plantings: z.array(planting),
  map,
  creditedMap: map,
  roundedToMetres: z.number(),
  /** More than a report shows, since some files may be unusable. */
  photos: z.array(photo),
});
export type ForestReportRow = z.infer<typeof forestReportRow>;

export interface ReportData extends ForestReportRow, ReportChoice {
  forestUrl: string;
  carbon?: Care['carbon'];
}

/** `name` is what the drawing of the pages knows it by. Its size is in pixels. */
export interface SizedPicture extends Size {
  name: string;
}

/** Those that could be read. */
export interface ReportPictures<Picture = SizedPicture> {
  logo?: Picture;
  cover?: Picture;
  photos: (ReportPhoto & { picture: Picture })[];
}

/** A whole file, which is safe to open. */
export interface PictureFile {
  kind: 'jpeg' | 'png';
  bytes: Uint8Array;
}
