import { useCallback, useEffect, useState } from 'react';
import { useDesk } from '../../../app/DeskProvider/DeskContext.ts';
import { useOffline, useOutboxState } from '../../../offline/OutboxProvider.tsx';
import { useShell } from '../../../offline/useShell.ts';
import { deskErrorCodeOf } from '../../../port/errors.ts';
import { copyKey, forgetSent, readCopy, type BatchCopy, type Progress } from './copies.ts';

/** A copy that is younger than this is not read again unasked. */
const FRESH_MS = 5 * 60 * 1000;

/** This member's batches on the phone, newest first. Undefined for the moment that reading them takes. */
export function useCopies(): BatchCopy[] | undefined {
  const { outbox, me } = useOffline();
  const { isLoaded } = useOutboxState();
  const [copies, setCopies] = useState<BatchCopy[]>();
  useEffect(() => {
    let latest = 0;
    const read = async (): Promise<void> => {
      const mine = ++latest;
      const found = await outbox.shelf.list<BatchCopy>(copyKey(me));
      if (mine === latest) setCopies(found.sort((one, other) => other.batch.number - one.batch.number));
    };
    void read();
    const stop = outbox.shelf.watch((key) => void (key.startsWith(copyKey(me)) && read()));
    return () => {
      latest++;
      stop();
    };
  }, [outbox, me]);
  return isLoaded ? copies : undefined;
}

interface Keeper {
  progress?: Progress;
  /** Reads the batch whole, and only then stores it. */
  take(): Promise<void>;
  /** The same for a batch that is on the phone, unless it is removed meanwhile. */
  update(): Promise<void>;
  remove(): Promise<void>;
}

export function useKeeper(batchId: string): Keeper {
  const { field } = useDesk().desk;
  const { outbox, phone, me } = useOffline();
  const { prepare } = useShell();
  const [progress, setProgress] = useState<Progress>();
  const { shelf } = outbox;
  const key = copyKey(me, batchId);

  const update = useCallback(async () => {
    const askedAt = Date.now();
    const keep = async (change: (stored: BatchCopy) => BatchCopy): Promise<void> => {
      const stored = await shelf.read<BatchCopy>(key);
      // A slow reading must not replace a later one.
      if (stored && stored.askedAt <= askedAt) await shelf.write(key, change(stored));
    };
    try {
      const copy = await readCopy(field, batchId);
      await keep(() => copy);
      if (shelf.isKept(key)) await forgetSent(outbox, batchId, askedAt);
    } catch (error) {
      if (!['forbidden', 'not_found'].includes(deskErrorCodeOf(error))) throw error;
      await keep((stored) => ({ ...stored, isGone: true }));
    }
  }, [field, batchId, outbox, shelf, key]);

  const take = async (): Promise<void> => {
    prepare?.();
    // Not awaited: Firefox asks the member, who may never answer.
    phone.askToLast().catch(() => undefined);
    await shelf.write(key, await readCopy(field, batchId, setProgress).finally(() => setProgress(undefined)));
  };
  const remove = async (): Promise<void> => {
    await shelf.write(key, undefined);
    await forgetSent(outbox, batchId, Date.now());
  };
  return { progress, take, update, remove };
}

/** Reads an old copy again behind the screen, which never waits for it, and once this phone's work has arrived. */
export function useFreshCopy({ batch, askedAt }: BatchCopy): void {
  const { login } = useDesk();
  const { update } = useKeeper(batch.id);
  const own = useOutboxState().parcels.filter(({ entry }) => entry.batchId === batch.id);
  const isSending = own.some(({ status }) => status === 'waiting' || status === 'sending');
  const isBehind = !isSending && own.some(({ sentAt = 0 }) => sentAt > askedAt);
  const isDue = isBehind || Date.now() - askedAt > FRESH_MS;
  useEffect(() => {
    if (!isDue) return;
    const refresh = (): void => void (navigator.onLine && update().catch(() => undefined));
    refresh();
    window.addEventListener('online', refresh);
    return () => window.removeEventListener('online', refresh);
  }, [isDue, isBehind, login, update]);
}
