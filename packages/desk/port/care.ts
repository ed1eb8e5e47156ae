import { condition, position } from '@arbolitos/domain/life/shapes.ts';
import * as z from 'zod/mini';
import { HOLD_REASONS } from './field.ts';
import type { List } from './list.ts';

export const CARE_ERROR_CODES = [
  /** The latest visit did not find it dead. */
  'not_dead',
  /** A new seedling has been planted for it. Undo that planting first. */
  'already_replaced',
  /** A colleague has decided on that record. */
  'already_decided',
  /** It has visits or counts, which have to be withdrawn first. */
  'has_visits',
  /** The planting would be dated after one of its visits or counts. */
  'after_visit',
  /** A replacement would be dated before the death that it makes good. */
  'before_death',
] as const;

const textOrNull = z.nullable(z.string());
export const fixSchema = z.object({ ...position.shape, accuracy: z.nullable(z.number()) });

export const visitRowSchema = z.object({
  id: z.string(),
  treeId: z.string(),
  treeName: textOrNull,
  life: z.number(),
  on: z.string(),
  condition,
  heightCm: z.nullable(z.number()),
  position: z.nullable(fixSchema),
  photoPath: textOrNull,
  /** A member's e-mail address. Null once they have been removed. */
  recordedBy: textOrNull,
  isWithdrawn: z.boolean(),
});
export type Visit = Omit<z.infer<typeof visitRowSchema>, 'photoPath'> & { photoUrl: string | null };

export const countRowSchema = z.object({
  id: z.string(),
  plantingId: z.string(),
  on: z.string(),
  lookedAt: z.number(),
  alive: z.number(),
  photoPaths: z.array(z.string()),
  recordedBy: textOrNull,
  isWithdrawn: z.boolean(),
});
export type Count = Omit<z.infer<typeof countRowSchema>, 'photoPaths'> & { photoUrls: string[] };

/** A planting that has passed one of the ages for a visit, and has not been surveyed since. */
export const dueVisitSchema = z.object({
  plantingId: z.string(),
  number: z.number(),
  projectSlug: z.string(),
  plantedOn: z.string(),
  treeCount: z.number(),
  /** The age that it has reached, and the day on which it did. */
  months: z.number(),
  dueOn: z.string(),
});
export type DueVisit = z.infer<typeof dueVisitSchema>;

export const deadTreeSchema = z.object({
  id: z.string(),
  name: textOrNull,
  projectSlug: textOrNull,
  /** The planting in which it died. */
  plantingId: textOrNull,
  foundDeadOn: z.string(),
  /** Its donor has been told, and it is in the queue again. */
  isQueued: z.boolean(),
  /** It is queued, and a batch already holds it. */
  isReserved: z.boolean(),
  /** False where the donor has no e-mail address. */
  canBeTold: z.boolean(),
});
export type DeadTree = z.infer<typeof deadTreeSchema>;

const accountRowSchema = z.object({
  on: z.string(),
  species: textOrNull,
  condition: z.nullable(condition),
  heightCm: z.nullable(z.number()),
  position: z.nullable(fixSchema),
  photoPath: textOrNull,
  recordedBy: textOrNull,
});

/**
 * - `use`: it counts, in place of what stood.
 * - `as_visit`: what stood stays, and this becomes a visit that found the tree alive.
 * - `without_donor`: the seedling counts for its planting as a tree with no donor.
 * - `set_aside`: it does not count. It is kept with its photo, and can be decided again.
 */
export const DECISIONS = ['use', 'as_visit', 'without_donor', 'set_aside'] as const;
export type Decision = (typeof DECISIONS)[number];

/** A record from the field that met a conflict. */
export const heldRecordRowSchema = z.object({
  id: z.string(),
  receivedAt: z.string(),
  kind: z.enum(['plant', 'visit', 'count']),
  reason: z.enum(HOLD_REASONS),
  treeId: textOrNull,
  treeName: textOrNull,
  plantingNumber: z.nullable(z.number()),
  /** What the phone sent, and what it conflicts with. */
  sent: accountRowSchema,
  standing: z.nullable(accountRowSchema),
  count: z.nullable(z.object({ lookedAt: z.number(), alive: z.number() })),
  /** Those that are possible now. */
  choices: z.array(z.enum(DECISIONS)),
  decision: z.nullable(z.enum(DECISIONS)),
});
export type Account = Omit<z.infer<typeof accountRowSchema>, 'photoPath'> & { photoUrl: string | null };
export type HeldRecord = Omit<z.infer<typeof heldRecordRowSchema>, 'sent' | 'standing'> & {
  sent: Account;
  standing: Account | null;
};

export const crewMemberSchema = z.object({ id: z.string(), email: z.string(), hasBatch: z.boolean() });
export type CrewMember = z.infer<typeof crewMemberSchema>;

/** The office's side of what happens after planting. It records a visit or a count through `FieldDesk`. */
export interface CareDesk {
  /** Withdrawn ones included. */
  visits: List<Visit, { treeId?: string; plantingId?: string }>;
  counts: List<Count, { plantingId?: string }>;
  /** Withdrawing a death takes the tree out of the queue again. Refusal: `already_replaced`. */
  setVisitWithdrawn(id: string, withdrawn: boolean): Promise<void>;
  setCountWithdrawn(id: string, withdrawn: boolean): Promise<void>;
  /** Takes back the planting of one tree, and deletes its photo. Refusals: `already_notified`, `has_visits`. */
  undoTree?(treeId: string): Promise<void>;
  /** The longest overdue first. `months` is the organisation's `visitMonths`. */
  due: List<DueVisit, { months: number[] }>;
  /** Dead, and with no new seedling yet. The longest dead first. */
  toReplace: List<DeadTree, { isQueued?: boolean; isReserved?: boolean; plantingId?: string }>;
  /** Tells their donors, and puts the trees in the queue again. Gives how many it did. Refusal: `not_dead`. */
  replace(treeIds: string[]): Promise<number>;
  /** Undecided ones, oldest first, unless the filter asks for the decided, which come newest first. */
  held: List<HeldRecord, { isDecided?: boolean }>;
  /** Refusals: `already_decided`, and `changed_meanwhile` for what is no longer among its `choices`. */
  decide(id: string, decision: Decision): Promise<void>;
  /** Every field member, and whether this planting is given to them. */
  crew(plantingId: string): Promise<CrewMember[]>;
  give(plantingId: string, memberId: string, given: boolean): Promise<void>;
}
