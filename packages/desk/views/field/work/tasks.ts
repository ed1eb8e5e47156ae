import type { FieldTree } from '../../../port/field.ts';
import { needOf } from '../batch/shownTrees.ts';

export type Mode = 'plant' | 'visit';
export type Task = Mode | 'replace';

/** Why a tree is not simply the next one, and what could be done with it instead. */
export interface Objection {
  because: 'planted' | 'unplanted' | 'visited' | 'dead' | 'replaced' | 'beforePlanting';
  offers: Task[];
}

export const awaitsSeedling = (tree: FieldTree): boolean => ['plant', 'replace'].includes(needOf(tree));

export const awaitsVisit = (tree: FieldTree, on: string): boolean =>
  tree.state === 'planted' && tree.condition !== 'dead' && tree.seenOn !== on;

export function taskFor(tree: FieldTree, mode: Mode, on: string): Task | Objection {
  const need = needOf(tree);
  if (need === 'replaced') return { because: 'replaced', offers: [] };
  if (need === 'plant') return mode === 'plant' ? 'plant' : { because: 'unplanted', offers: ['plant'] };
  if (on < (tree.plantedOn ?? '')) return { because: 'beforePlanting', offers: [] };
  if (need === 'replace') {
    if (mode === 'plant') return 'replace';
    return { because: 'dead', offers: tree.state === 'planted' ? ['replace', 'visit'] : ['replace'] };
  }
  if (mode === 'plant') return { because: 'planted', offers: ['visit'] };
  return tree.seenOn === on ? { because: 'visited', offers: ['visit'] } : 'visit';
}
