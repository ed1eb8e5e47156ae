import { language, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import { FOREST_KINDS, type ForestKind } from '@arbolitos/domain/forests/kinds.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';
import type { WaitingTrees } from './planting.ts';
import type { Waiting } from './today.ts';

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

export const namedForestSchema = z.object({ id: z.string(), title: z.string() });
export type NamedForest = z.infer<typeof namedForestSchema>;

export const creditedPlantingSchema = z.object({
  id: z.string(),
  number: z.number(),
  projectSlug: z.string(),
});
export type CreditedPlanting = z.infer<typeof creditedPlantingSchema>;

/** The IDs of two forests, where null is none. It is refused with `changed_meanwhile` unless `from` still holds. */
export interface ForestChange {
  from: string | null;
  to: string | null;
}

export interface ForestsDesk {
  /** Searches titles, slugs and owners' e-mails. A personal forest is here once its e-mail is confirmed. */
  list: List<DeskForest, ForestFilter>;
  get(id: string): Promise<DeskForest>;
  /** Refusals: `slug_taken`, `changed_meanwhile`, `wrong_file_kind`, `too_large`. */
  save(draft: ForestDraft, seen?: ForestDetails): Promise<DeskForest>;
  /** A closed forest can be read, and takes no gifts. */
  setClosed(id: string, closed: boolean): Promise<DeskForest>;
  /** A hidden forest has no page, widget or report. Its gifts stay. */
  setHidden(id: string, hidden: boolean): Promise<DeskForest>;
  /** Lists a personal forest or leaves it unlisted. Refusal: `changed_meanwhile`, if its text is not the one seen. */
  review(id: string, approved: boolean, seen: Pick<DeskForest, 'title' | 'story'>): Promise<DeskForest>;
  toReview(): Promise<Waiting>;
  /** As `plantings.waiting`, of this forest's gifts alone. */
  waitingTrees(id: string): Promise<WaitingTrees[]>;
  /** The forest in whose report a planting counts, whoever gave its trees. */
  creditOf(plantingId: string): Promise<NamedForest | null>;
  credit(plantingId: string, change: ForestChange): Promise<void>;
  creditedPlantings(id: string): Promise<CreditedPlanting[]>;
  /** With its renewals. Its price and project stay. */
  moveGift(donationId: string, change: ForestChange): Promise<void>;
}
