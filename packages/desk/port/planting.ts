import { addedLater, textOrNull, treeRow } from '@arbolitos/domain/donations/shapes.ts';
import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import { condition, position, survival, type Position } from '@arbolitos/domain/life/shapes.ts';
import * as z from 'zod/mini';
import { fixSchema } from './care.ts';
import type { Fix } from './field.ts';
import type { List } from './list.ts';

export interface PlantingDetails {
  /** Not after today. */
  plantedOn: string;
  species: string;
  /** May be blank. */
  place: string;
}

/** What a planting has besides its trees' details. Whatever is left out stays as it is. */
export interface PlantingExtras {
  centre?: Position | null;
  /** Trees with no donor. They take the planting's day, species and place. */
  extraCount?: number;
}

/** As above, for one seedling. */
export interface TreeExtras {
  position?: Fix | null;
  /** When it was planted. */
  heightCm?: number | null;
}

/** Without this choice, what donors were told cannot be corrected: the refusal is `already_notified`. */
export interface Telling {
  tellAgain: boolean;
}

/** How many e-mails a correction sent. None is sent unless the day, species or place changed. */
export interface Mailed {
  mailed?: number;
}

/** Waiting trees whose donors chose this project, or none: replacements, then the oldest. With fewer waiting, all of them. */
export interface TreesWanted {
  key: string;
  projectSlug: string;
  count: number;
  /** For `record`: the rest of `count` is planted as trees with no donor, even when none is waiting. */
  allowExtra?: boolean;
  /** Only the trees of this forest's gifts. */
  forestId?: string;
}

/** `planted`: at least one tree is, and the donors have not been told. */
export const PLANTING_STATUSES = ['reserved', 'planted', 'notified'] as const;
export type PlantingStatus = (typeof PLANTING_STATUSES)[number];

export const plantingSchema = z.object({
  id: z.string(),
  /** Short enough to say aloud. */
  number: z.number(),
  status: z.enum(PLANTING_STATUSES),
  projectSlug: z.string(),
  createdAt: z.string(),
  notifiedAt: z.nullable(z.string()),
  /** This and the next count trees with a donor, and include those that died here and have left for the queue. */
  treeCount: z.number(),
  plantedCount: z.number(),
  photosOwed: z.number(),
  photoCount: z.number(),
  /** Undoing it then keeps its trees reserved, with their photos. */
  wasReserved: z.boolean(),
  /** Mailboxes of the planted trees' donors: how many e-mails notifying sends. */
  donorCount: z.number(),
  /** The latest day, and the commonest species and place. Null until a tree is planted. */
  plantedOn: z.nullable(z.string()),
  species: z.nullable(z.string()),
  place: z.nullable(z.string()),
  /** Exact. Until staff set one, it follows from its trees' points. */
  centre: addedLater(z.nullable(position)),
  /** Planted with no donor. */
  extraCount: addedLater(z.number()),
  /** `extraCount`, and the planted trees whose gifts were refunded. Not part of `treeCount`. */
  withoutDonor: addedLater(z.number()),
  /** The part of `treeCount` that takes the place of dead seedlings. */
  replacements: addedLater(z.number()),
  /** The part of `plantedCount` that a visit found dead, replaced or not. */
  deadCount: addedLater(z.number()),
  survival: addedLater(z.nullable(survival)),
  /** It came from the history, so its donors are never mailed about it. */
  isImported: addedLater(z.boolean()),
});
export type Planting = z.infer<typeof plantingSchema>;

/** Trees that are neither planted nor reserved, by the donor's choice. A null project is no choice. */
export const waitingTreesSchema = z.object({ projectSlug: z.nullable(z.string()), count: z.number() });
export type WaitingTrees = z.infer<typeof waitingTreesSchema>;

export interface PlantingsDesk {
  waiting(): Promise<WaitingTrees[]>;
  list: List<Planting, { status?: PlantingStatus }>;
  get(id: string): Promise<Planting>;
  /** Refusals: `no_trees_waiting`, `future_date`. */
  record(wanted: TreesWanted, details: PlantingDetails & Pick<PlantingExtras, 'centre'>): Promise<Planting>;
  /** Sets trees aside, for tags and a sheet to fill in. Refusal: `no_trees_waiting`. */
  reserve(wanted: TreesWanted): Promise<Planting>;
  /** Plants all that is still only reserved in it, with no sheet. */
  plantReserved(id: string, details: PlantingDetails & PlantingExtras): Promise<Planting>;
  /**
   * Changes the given details on all its planted trees. A reservation takes a centre, and takes trees with no donor
   * together with their day and species. Refusals: `already_notified`, `not_planted`, `after_visit`.
   */
  correct(
    id: string,
    details: Partial<PlantingDetails> & PlantingExtras,
    seen?: PlantingDetails & PlantingExtras,
    telling?: Telling,
  ): Promise<Planting & Mailed>;
  /**
   * One that was reserved beforehand is reserved again. Any other is gone (null), and its trees wait.
   * Refusals: `already_notified`, `has_visits`.
   */
  undo(id: string): Promise<Planting | null>;
  /** Ends a reservation: its trees wait again. Refusal: `already_planted`. */
  release(id: string): Promise<void>;
  /** One e-mail for each donor, once. Trees that are still only reserved move to a new reservation. */
  notify(id: string): Promise<Planting>;
}

export const TREE_STATES = ['waiting', 'reserved', 'planted', 'voided'] as const;
export type TreeState = (typeof TREE_STATES)[number];

const pastLifeRowSchema = z.object({
  life: z.number(),
  plantingId: textOrNull,
  projectSlug: textOrNull,
  plantedOn: z.string(),
  species: textOrNull,
  place: textOrNull,
  photoPath: textOrNull,
  position: z.nullable(fixSchema),
  heightCm: z.nullable(z.number()),
  foundDeadOn: z.string(),
  /** When its donor was mailed about the death. */
  toldAt: textOrNull,
});
/** A seedling that died. */
export type PastLife = Omit<z.infer<typeof pastLifeRowSchema>, 'photoPath'> & { photoUrl: string | null };

/** What the public sees of a tree, and more. Staff see its name even when it is hidden. */
export const deskTreeRowSchema = z.object({
  ...treeRow.shape,
  oldId: z.nullable(z.string()),
  isNameHidden: z.boolean(),
  state: z.enum(TREE_STATES),
  plantingId: z.nullable(z.string()),
  /** Its donor has been told, or it came from the history: a correction needs a `Telling`. */
  isFinal: z.boolean(),
  donationId: z.string(),
  confirmationId: z.string(),
  donorName: z.string(),
  donorEmail: z.nullable(z.string()),
  /** Exact. */
  position: addedLater(z.nullable(fixSchema)),
  /** When it was planted. Later heights are in its visits. */
  heightCm: addedLater(z.nullable(z.number())),
  /** What the latest visit to this seedling found, and when. */
  condition: addedLater(z.nullable(condition)),
  seenOn: addedLater(textOrNull),
  /** 1 for the first seedling, 2 for its replacement… */
  life: addedLater(z.number()),
  /** Oldest first. */
  pastLives: addedLater(z.array(pastLifeRowSchema)),
  /** It came planted from the history, so its donor is never mailed about that planting. */
  isImported: addedLater(z.boolean()),
});
export type DeskTree = Omit<z.infer<typeof deskTreeRowSchema>, 'photoPath' | 'pastLives'> & {
  photoUrl: string | null;
  pastLives?: PastLife[];
};

export interface TreeFilter {
  state?: TreeState;
  photoOwed?: boolean;
  projectSlug?: string;
  plantingId?: string;
  donationId?: string;
  /** Of the donor who made this donation. */
  donorOf?: string;
  condition?: Condition;
}

export interface TreesDesk {
  /**
   * Searches an ID, old ID or link, a tree's name, a donor's whole e-mail, or the start of an ID or confirmation ID.
   * Oldest first with `photoOwed`, `plantingId`, `donationId` or the state `waiting`.
   */
  list: List<DeskTree, TreeFilter>;
  /** By ID or old ID as typed, or by the link on its tag. Refusal: `not_found`. */
  find(typed: string): Promise<DeskTree>;
  /** Plants or corrects this one tree. Refusals: `wrong_project`, `already_notified`, `tree_voided`, `after_visit`. */
  plant(
    id: string,
    details: PlantingDetails & TreeExtras & { projectSlug: string },
    seen?: PlantingDetails & TreeExtras & { projectSlug: string },
    telling?: Telling,
  ): Promise<DeskTree & Mailed>;
  /** A JPEG, resized and upright, for a planted or reserved tree. Refusal: `not_planted`. */
  setPhoto(id: string, jpeg: Blob): Promise<DeskTree>;
  removePhoto(id: string): Promise<DeskTree>;
  setNameHidden(id: string, hidden: boolean): Promise<DeskTree>;
}
