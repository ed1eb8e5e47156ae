import { useOffline, useOutboxState } from './OutboxProvider.tsx';
import { isUnsent, lineUp, type Parcel } from './parcels.ts';

export interface Tally {
  /** This member's own, with the one that is on its way. */
  waiting: number;
  isSending: boolean;
  /** Some of them wait for nothing but a signal. */
  canSend: boolean;
  /** The server has failed over some of them. */
  hasFaults: boolean;
  refused: Parcel[];
  held: number;
  /** Unsent, and made by another member. */
  foreign: Parcel[];
  /** False if something unsent would be lost with the page. */
  isKept: boolean;
}

/** How the records from the field stand. */
export function useTally(): Tally {
  const { outbox, me } = useOffline();
  const { parcels } = useOutboxState();
  const unsent = parcels.filter(isUnsent);
  const mine = unsent.filter(({ madeBy }) => madeBy === me);
  const refused = mine.filter(({ status }) => status === 'refused');
  return {
    waiting: mine.length - refused.length,
    isSending: mine.some(({ status }) => status === 'sending'),
    canSend: lineUp(parcels, me).ready.length > 0,
    hasFaults: mine.some(({ status, faults }) => status !== 'refused' && !!faults),
    refused,
    held: parcels.filter(({ status, madeBy }) => status === 'held' && madeBy === me).length,
    foreign: unsent.filter(({ madeBy }) => madeBy !== me),
    isKept: unsent.every(outbox.isKept),
  };
}
