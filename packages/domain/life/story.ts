/** What a page reads from a public tree. Each works with a tree that has no `status` or `life`. */
import type { PublicTree } from '../donations/api.ts';
import type { LifeEvent } from './records.ts';
import type { TreeStatus } from './shapes.ts';

export function statusOf({ status, state }: Pick<PublicTree, 'status' | 'state'>): TreeStatus {
  return status ?? (state === 'planted' ? 'planted' : 'waiting');
}

/** It needs a seedling: its first, or one in place of the dead. */
export const isInQueue = (tree: PublicTree): boolean =>
  ['waiting', 'awaiting_replacement'].includes(statusOf(tree));

/** A seedling is in the ground, as far as the public knows. */
export const isStanding = (tree: PublicTree): boolean => !isInQueue(tree) && statusOf(tree) !== 'dead';

export const startsSeedling = ({ kind }: LifeEvent): boolean => kind === 'planted' || kind === 'replanted';

/** Oldest first, over all its seedlings. */
export function eventsOf({ life, plantedOn, photoUrl, species, projectSlug }: PublicTree): LifeEvent[] {
  if (life) return life.events;
  return plantedOn
    ? [{ kind: 'planted', on: plantedOn, heightCm: null, photoUrl, species, projectSlug }]
    : [];
}

/** Those of the seedling that stands now, so that a dead one lends it neither its photo nor its height. */
function standingEvents(tree: PublicTree): LifeEvent[] {
  if (!isStanding(tree)) return [];
  const events = eventsOf(tree);
  return events.slice(Math.max(0, events.map(startsSeedling).lastIndexOf(true)));
}

/** The newest photo that shows it. That of a visit which did not find it shows only the place. */
export function portraitOf(tree: PublicTree): { url: string; on?: string } | undefined {
  const latest = standingEvents(tree)
    .reverse()
    .find((event) => event.photoUrl && (event.kind === 'alive' || startsSeedling(event)));
  if (latest?.photoUrl) return { url: latest.photoUrl, on: latest.on };
  return tree.photoUrl && isStanding(tree) ? { url: tree.photoUrl } : undefined;
}

export interface Measure {
  on: string;
  heightCm: number;
}

/** The heights of the seedling that stands now, oldest first. */
export function measuresOf(tree: PublicTree): Measure[] {
  return standingEvents(tree).flatMap(({ on, heightCm }) => (heightCm ? [{ on, heightCm }] : []));
}

/** "85 cm", or "1.2 m" from a metre up. */
export function formatHeight(heightCm: number): string {
  const whole = Math.round(heightCm);
  return whole < 100 ? `${whole}\u00a0cm` : `${whole / 100}\u00a0m`;
}

/** Months from 1 to 12 as unbroken stretches, each with its first and last. One may pass the new year. */
export function monthStretches(months: number[]): [first: number, last: number][] {
  const next = (month: number): number => (month % 12) + 1;
  const all = [...new Set(months)].sort((a, b) => a - b);
  if (all.length === 12) return [[1, 12]];
  return all
    .filter((month) => !all.some((other) => next(other) === month))
    .map((first) => {
      let last = first;
      while (all.includes(next(last))) last = next(last);
      return [first, last];
    });
}
