import { DAY_MS } from '@arbolitos/domain/dates.ts';
import type { Outbox } from '../../../offline/Outbox.ts';
import { DeskError } from '../../../port/errors.ts';
import type { FieldBatch, FieldDesk, FieldTree } from '../../../port/field.ts';

/** A batch as the server last gave it. Stored, so it may only gain optional members. */
export interface BatchCopy {
  batch: FieldBatch;
  trees: FieldTree[];
  /** When its reading began, in milliseconds. What was sent before then is in it. */
  askedAt: number;
  /** The server no longer gives it to this member. */
  isGone?: boolean;
}

/** Small enough to arrive over a weak signal, and to show progress. */
const TREES_AT_ONCE = 500;
/** A sent record stays in the queue's list for this long, so that the day's work can be checked. */
const SENT_STAYS_MS = DAY_MS;

/** Each member has copies of their own. */
export const copyKey = (member: string, batchId = ''): string => `batch:${member} ${batchId}`;

export interface Progress {
  done: number;
  total: number;
}

/** Refusals: `forbidden`, `not_found`. */
export async function readCopy(
  field: FieldDesk | undefined,
  batchId: string,
  onProgress?: (progress: Progress) => void,
): Promise<BatchCopy> {
  const askedAt = Date.now();
  const batch = batchId && (await field?.batches({ filter: { id: batchId }, size: 1 }))?.items[0];
  if (!field || !batch) throw new DeskError('not_found');
  const trees: FieldTree[] = [];
  let after: string | undefined;
  do {
    onProgress?.({ done: trees.length, total: Math.max(batch.treeCount, trees.length) });
    const page = await field.trees({ filter: { batchId }, after, size: TREES_AT_ONCE });
    trees.push(...page.items);
    after = page.next ?? undefined;
  } while (after);
  return { batch, trees, askedAt };
}

/** Forgets the batch's records that were sent well before then. */
export async function forgetSent(outbox: Outbox, batchId: string, knownAt: number): Promise<void> {
  for (const { entry, status, sentAt = Infinity } of outbox.state().parcels)
    if (entry.batchId === batchId && status === 'sent' && sentAt < knownAt - SENT_STAYS_MS)
      await outbox.changeIf(entry.key, ['sent'], null);
}
