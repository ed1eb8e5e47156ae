import { useMutation } from '@tanstack/react-query';
import { createContext, useCallback, useContext, useEffect, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useDesk } from '../app/DeskProvider/DeskContext.ts';
import { refresh } from '../app/DeskProvider/queries.ts';
import { deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';
import type { DeskDevice } from './device.ts';

const RETRY_MS = 30_000;

interface UnsentPhoto {
  treeId: string;
  jpeg: Blob;
  /** False where the browser stores nothing, so that it lasts only as long as the page. */
  isKept: boolean;
  /** Why the last attempt failed. */
  failure?: DeskErrorCode;
}

interface PhotoQueue {
  unsent: UnsentPhoto[];
  /** To show at once, without fetching what was just uploaded. */
  lastSent?: Pick<UnsentPhoto, 'treeId' | 'jpeg'>;
  /** Keeps it on the device, then starts to send it. */
  add(treeId: string, jpeg: Blob): Promise<void>;
  send(): Promise<void>;
  discard(treeId: string): Promise<void>;
}

const QueueContext = createContext<PhotoQueue | null>(null);

export function usePhotoQueue(): PhotoQueue {
  const queue = useContext(QueueContext);
  if (!queue) throw new Error("The desk's sections need a DeskProvider above them.");
  return queue;
}

interface PhotoQueueProviderProps {
  store: DeskDevice['photos'];
  children: ReactNode;
}

export function PhotoQueueProvider({ store, children }: PhotoQueueProviderProps): ReactElement {
  const { desk, queries, login } = useDesk();
  const { mutateAsync: upload } = useMutation(
    {
      mutationFn: ({ treeId, jpeg }: UnsentPhoto) =>
        desk.trees.setPhoto(treeId, jpeg).catch((error: unknown) => {
          // The server has the photo then, so it must not be shown as unsent.
          if (deskErrorCodeOf(error) !== 'unreadable_answer') throw error;
        }),
      onSuccess: () => refresh(queries),
    },
    queries,
  );
  const [queue] = useState(() => new Map<string, UnsentPhoto>());
  const [unsent, setUnsent] = useState<UnsentPhoto[]>([]);
  const [lastSent, setLastSent] = useState<UnsentPhoto>();
  const lastRound = useRef(Promise.resolve());
  const publish = useCallback(() => setUnsent([...queue.values()]), [queue]);

  const discard = useCallback(
    async (treeId: string) => {
      queue.delete(treeId);
      setLastSent((last) => (last?.treeId === treeId ? undefined : last));
      publish();
      await store.forget(treeId).catch(() => undefined);
    },
    [queue, publish, store],
  );

  const send = useCallback(() => {
    const round = async (): Promise<void> => {
      for (const photo of [...queue.values()]) {
        // It may be discarded, or taken again, while it waits or travels.
        const isCurrent = (): boolean => queue.get(photo.treeId) === photo;
        if (!isCurrent()) continue;
        try {
          await upload(photo);
          if (!isCurrent()) continue;
          const forgotten = discard(photo.treeId);
          setLastSent(photo);
          await forgotten;
        } catch (error) {
          if (isCurrent()) queue.set(photo.treeId, { ...photo, failure: deskErrorCodeOf(error) });
          publish();
        }
      }
    };
    // One round at a time: a weak signal carries one photo better than ten.
    return (lastRound.current = lastRound.current.then(round));
  }, [queue, upload, discard, publish]);

  useEffect(() => {
    if (login === 0) return;
    const resume = (kept: [string, Blob][]): void => {
      for (const [treeId, jpeg] of kept)
        if (!queue.has(treeId)) queue.set(treeId, { treeId, jpeg, isKept: true });
      if (queue.size === 0) return;
      publish();
      void send();
    };
    store.all().then(resume, () => resume([]));
  }, [login, store, queue, publish, send]);

  const awaitsSignal = unsent.some(({ failure }) => failure === 'unreachable');
  useEffect(() => {
    if (!awaitsSignal) return;
    // A phone with one bar never goes "offline", so the event alone is not enough.
    const timer = setTimeout(send, RETRY_MS);
    window.addEventListener('online', send);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('online', send);
    };
  }, [awaitsSignal, unsent, send]);

  const add = async (treeId: string, jpeg: Blob): Promise<void> => {
    // Out first, or the end of an earlier photo's upload would erase this one from the store.
    queue.delete(treeId);
    const isKept = await store.keep(treeId, jpeg).then(
      () => true,
      () => false,
    );
    queue.set(treeId, { treeId, jpeg, isKept });
    publish();
    void send();
  };

  return (
    <QueueContext.Provider value={{ unsent, lastSent, add, send, discard }}>{children}</QueueContext.Provider>
  );
}
