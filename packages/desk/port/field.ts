import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import { condition, position, survival, type Position } from '@arbolitos/domain/life/shapes.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

export const FIELD_ERROR_CODES = [
  /** The visit or count is dated before the planting. */
  'before_planting',
  /** A count looked at more trees than the planting has. */
  'more_than_planted',
] as const;

/** A planting as the field sees it, with nothing of any donor or money. */
export const fieldBatchSchema = z.object({
  id: z.string(),
  number: z.number(),
  projectSlug: z.string(),
  treeCount: z.number(),
  plantedCount: z.number(),
  withoutDonor: z.number(),
  /** The latest day, and the commonest species and place. Null until a tree is planted. */
  plantedOn: z.nullable(z.string()),
  species: z.nullable(z.string()),
  place: z.nullable(z.string()),
  centre: z.nullable(position),
  survival: z.nullable(survival),
});
export type FieldBatch = z.infer<typeof fieldBatchSchema>;

export const fieldTreeSchema = z.object({
  id: z.string(),
  oldId: z.nullable(z.string()),
  name: z.nullable(z.string()),
  /**
   * `reserved` is still to be planted. `to_replace` died in this batch and is in the queue again.
   * `replaced` died in this batch, and its new seedling belongs to another.
   */
  state: z.enum(['reserved', 'planted', 'to_replace', 'replaced']),
  /** 1 for the first seedling, 2 for its replacement… In the last two states it, and all below, is the dead one's. */
  life: z.number(),
  /** Its donor is owed a photo. */
  needsPhoto: z.boolean(),
  plantedOn: z.nullable(z.string()),
  species: z.nullable(z.string()),
  /** What the latest visit found, and when. */
  condition: z.nullable(condition),
  seenOn: z.nullable(z.string()),
  heightCm: z.nullable(z.number()),
  position: z.nullable(position),
});
export type FieldTree = z.infer<typeof fieldTreeSchema>;

/** `accuracy` is in metres, as the phone reported it. */
export type Fix = Position & { accuracy: number | null };

interface Entry {
  /** A UUID made on the phone. However often it is sent, the record is stored once. */
  key: string;
  batchId: string;
  /** The day of the work, not that of sending. */
  on: string;
}

interface TreeEntry extends Entry {
  treeId: string;
  /** The seedling that the phone meant: the one that it plants, or the one that it visited. */
  life: number;
  heightCm: number | null;
  position: Fix | null;
}

/** With a `life` that is one more than the tree's, it replaces a seedling that a visit found dead. */
export interface PlantEntry extends TreeEntry {
  kind: 'plant';
  species: string;
  /** May be blank. */
  place: string;
}

export interface VisitEntry extends TreeEntry {
  kind: 'visit';
  condition: Condition;
}

export interface CountEntry extends Entry {
  kind: 'count';
  lookedAt: number;
  alive: number;
}

export type FieldEntry = PlantEntry | VisitEntry | CountEntry;

/** Why a record waits at the office for a person to decide. */
export const HOLD_REASONS = [
  /** Another phone, or the desk, recorded that planting first. */
  'already_planted',
  /** Another member visited it on the same day, and found something else. */
  'visits_disagree',
  /** Its gift was refunded meanwhile. */
  'tree_voided',
  /** The batch was released or taken from the member, or the tree has moved to another. */
  'batch_changed',
  /** The tree is no longer as the phone knew it: its planting was undone, or it was replaced. */
  'tree_changed',
] as const;
export type HoldReason = (typeof HOLD_REASONS)[number];

/** Either way the server has the record and its photos, so the phone may forget them. */
export const fieldReceiptSchema = z.object({
  /** A `HoldReason`, or one that a newer server has added. */
  heldBecause: z.nullable(z.string()),
});
export type FieldReceipt = z.infer<typeof fieldReceiptSchema>;

/** Open to every role. A field member reaches only the batches given to them, and gets `forbidden` for others. */
export interface FieldDesk {
  /** Searches a batch's number and project. */
  batches: List<FieldBatch, { id?: string }>;
  /** In the order of their tags. */
  trees: List<FieldTree, { batchId: string }>;
  /**
   * Takes JPEG files, resized and upright: one at most for a tree, and `COUNT_PHOTOS_MAX` for a count.
   * Refusals: `forbidden`, `not_found`, `invalid`, `future_date`, `before_planting`, `more_than_planted`,
   * and `saved_before_edit` if its key is stored with other values or fewer photos.
   * Where the server answered with a failure of its own, `unreachable` has the HTTP `status` in its details.
   */
  send(entry: FieldEntry, photos: Blob[]): Promise<FieldReceipt>;
}
