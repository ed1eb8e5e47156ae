import { useMemo } from 'react';
import { useOutboxState } from '../../../offline/OutboxProvider.tsx';
import { isUnsent, type Parcel } from '../../../offline/parcels.ts';
import type { FieldTree, PlantEntry, VisitEntry } from '../../../port/field.ts';
import type { BatchCopy } from './copies.ts';

/** A tree as the server knew it, with what this phone has recorded since. */
export interface ShownTree extends FieldTree {
  own?: 'unsent' | 'refused';
}

export type Need = 'plant' | 'replace' | 'photo' | 'replaced' | 'planted' | 'alive' | 'not_found';

export function needOf({ state, condition, needsPhoto }: FieldTree): Need {
  if (state === 'reserved') return 'plant';
  if (state === 'replaced') return 'replaced';
  if (state === 'to_replace' || condition === 'dead') return 'replace';
  return needsPhoto && condition !== 'not_found' ? 'photo' : (condition ?? 'planted');
}

/** Changes nothing where the copy has the record already, or something later. */
function recorded(tree: FieldTree, entry: PlantEntry | VisitEntry, hasPhoto: boolean): FieldTree {
  const needsPhoto =
    tree.needsPhoto && !(hasPhoto && (entry.kind === 'plant' || entry.condition === 'alive'));
  if (entry.kind === 'plant') {
    if (entry.life > tree.life) return { ...tree, state: 'replaced' };
    if (tree.state !== 'reserved') return tree;
    return { ...tree, state: 'planted', plantedOn: entry.on, species: entry.species, needsPhoto };
  }
  if (entry.life !== tree.life || entry.on < (tree.seenOn ?? '')) return tree;
  return { ...tree, condition: entry.condition, seenOn: entry.on, needsPhoto };
}

export function shownTrees({ batch, trees, askedAt }: BatchCopy, parcels: Parcel[]): ShownTree[] {
  const shown = new Map<string, ShownTree>(trees.map((tree) => [tree.id, tree]));
  for (const parcel of parcels) {
    const { entry, photos, status, sentAt = Infinity } = parcel;
    const tree = entry.kind !== 'count' && entry.batchId === batch.id && shown.get(entry.treeId);
    if (!tree || sentAt < askedAt) continue;
    const isRefused = status === 'refused' || tree.own === 'refused';
    const own = isRefused ? 'refused' : isUnsent(parcel) ? 'unsent' : tree.own;
    shown.set(tree.id, { ...recorded(tree, entry, photos.length > 0), own });
  }
  return [...shown.values()];
}

export function useShownTrees(copy: BatchCopy): ShownTree[] {
  const { parcels } = useOutboxState();
  return useMemo(() => shownTrees(copy, parcels), [copy, parcels]);
}

export const plantedIn = (trees: FieldTree[]): number =>
  trees.filter(({ state }) => state !== 'reserved').length;
