import { language, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import { FOREST_KINDS, type ForestKind } from '@arbolitos/domain/forests/kinds.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

/** What staff edit of a campaign or a company's forest. */
const forestDetailsSchema = z.object({
  title: z.string(),
  /** Plain text. May be blank. */
  story: z.string(),
  titleEn: textOrNull,
  storyEn: textOrNull,
  /** The name of one of the content's pictures. An upload takes its place. */
  picture: textOrNull,
  /** This and the next name an upload. A draft keeps the name that it was given, or removes the file with null. */
  picturePath: textOrNull,
  logoPath: textOrNull,
  /** In trees. */
  goal: z.number(),
  /** Its last day. */
  endsOn: textOrNull,
  projectSlug: textOrNull,
  /** What a company has agreed to pay for a tree, by transfer or for its codes. */
  treePrice: z.nullable(z.number()),
  /** For a personal forest: staff approved it. */
  isListed: z.boolean(),
  /** One campaign at a time: featuring one takes it from the other. */
  isFeatured: z.boolean(),
});
export type ForestDetails = z.infer<typeof forestDetailsSchema>;

export const deskForestRowSchema = z.object({
  ...forestDetailsSchema.shape,
  id: z.string(),
  createdAt: z.string(),
  slug: z.string(),
  kind: z.enum(FOREST_KINDS),
  /** Of `title` and `story`. */
  language,
  ownerEmail: textOrNull,
  closedAt: textOrNull,
  /** Its last day is past. */
  hasEnded: z.boolean(),
  isHidden: z.boolean(),
  /** A running personal forest whose present text staff have not judged. */
  awaitsReview: z.boolean(),
  /** Paid for and not voided. */
  trees: z.number(),
  /** Net of refunds. Gift codes count when bought, and not again when used. */
  income: z.number(),
});
export type DeskForest = z.infer<typeof deskForestRowSchema> & {
  pictureUrl: string | null;
  logoUrl: string | null;
};

/** `ended`: closed, or past its last day. */
export const FOREST_STATES = ['waiting', 'open', 'ended', 'hidden'] as const;
export type ForestState = (typeof FOREST_STATES)[number];

export interface ForestFilter {
  kind?: ForestKind;
  state?: ForestState;
}

export interface ForestDraft extends ForestDetails {
  key: string;
  /** Of the forest that it corrects, whose kind and slug then stay. */
  id?: string;
  kind: Exclude<ForestKind, 'personal'>;
  slug: string;
  /** A JPEG, resized and upright. */
  newPicture?: Blob;
  /** A small PNG. */
  newLogo?: Blob;
}

export interface ForestsDesk {
  /** Searches titles, slugs and owners' e-mails. A personal forest is here once its e-mail is confirmed. */
  list: List<DeskForest, ForestFilter>;
  get(id: string): Promise<DeskForest>;
  /** Refusals: `slug_taken`, `changed_meanwhile`, `wrong_file_kind`, `too_large`. */
  save(draft: ForestDraft, seen?: ForestDetails): Promise<DeskForest>;
}
