import type { TreePrices } from '../prices.ts';
import type { DonationKind, Pledge } from './kinds.ts';

export const TREE_COUNT = { min: 0, max: 999 } as const;
export const PHOTO_COUNT = { min: 1, max: 99 } as const;
export const MAX_ONLINE_AMOUNT = 50_000_000;

interface CountRange {
  min: number;
  max: number;
}

export function clampCount(count: number, { min, max }: CountRange): number {
  return Math.min(max, Math.max(min, count));
}

export function treePriceOf(kind: DonationKind, prices: TreePrices): number {
  return kind === 'photo' ? prices.photo : prices.tree;
}

/** Of one payment. */
export function totalOf(pledge: Pledge, prices: TreePrices): number {
  if (pledge.kind === 'tree') return pledge.treeCount * prices.tree;
  if (pledge.kind === 'photo') return pledge.treeNames.length * prices.photo;
  return pledge.amount;
}

/** Of one payment. A free amount plants a tree for each whole tree price. */
export function treeCountOf(pledge: Pledge, prices: TreePrices): number {
  return Math.floor(totalOf(pledge, prices) / treePriceOf(pledge.kind, prices));
}
