import type { DeskErrorCode } from '../port/errors.ts';
import type { FieldEntry, HoldReason } from '../port/field.ts';

/** A record from the field, as it lies on the phone. Stored, so it may only gain optional members. */
export interface Parcel {
  entry: FieldEntry;
  /** The member's e-mail address. Only they send it. */
  madeBy: string;
  /** Milliseconds, and later than every other's even if the clock was put back. */
  order: number;
  /** The keys of its photos, which stay in the store until they are needed. */
  photos: string[];
  batchNumber: number;
  treeName: string | null;
  /** `held` has reached the office, where a person decides. */
  status: 'waiting' | 'sending' | 'refused' | 'sent' | 'held';
  refusal?: DeskErrorCode;
  heldBecause?: HoldReason;
  /** An attempt got no answer, so the server may have it. */
  mayHaveArrived?: boolean;
  /** How often the server answered it with a failure of its own, or with no receipt. */
  faults?: number;
  sentAt?: number;
  /** It went without a photo that the phone no longer had. */
  lostPhoto?: boolean;
}

/** A photo taken on a tree's record at the desk. Any member sends it. */
export interface UnsentPhoto {
  treeId: string;
  jpeg: Blob;
  /** False where the browser stores nothing, so that it lasts only as long as the page. */
  isKept: boolean;
  refusal?: DeskErrorCode;
}

export const PARCELS = 'entry:';

/** After so many faults of the server over one thing, the rest go on without it. */
export const FAULTS_MAX = 3;

/** The server has it as it was at an attempt that got no answer. Only what changed since then was refused. */
export const arrivedBeforeEdit = ({ refusal }: Parcel): boolean => refusal === 'saved_before_edit';

export const isUnsent = ({ status }: Parcel): boolean => status !== 'sent' && status !== 'held';

export const treeIdOf = ({ entry }: Parcel): string | undefined =>
  entry.kind === 'count' ? undefined : entry.treeId;

/** A member's unsent records that can go, and those that wait behind an earlier one of their tree. */
export function lineUp(parcels: Parcel[], member: string): { ready: Parcel[]; behind: Parcel[] } {
  const [ready, behind]: [Parcel[], Parcel[]] = [[], []];
  const stuckTrees = new Set<string | undefined>();
  for (const parcel of parcels.filter(isUnsent)) {
    const treeId = treeIdOf(parcel);
    if (arrivedBeforeEdit(parcel)) continue;
    const canGo = parcel.status !== 'refused' && parcel.madeBy === member;
    if (canGo) (treeId && stuckTrees.has(treeId) ? behind : ready).push(parcel);
    if (!canGo || (parcel.faults ?? 0) >= FAULTS_MAX) stuckTrees.add(treeId);
  }
  return { ready, behind };
}
