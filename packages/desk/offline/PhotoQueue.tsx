import { useOffline, useOutboxState } from './OutboxProvider.tsx';
import type { UnsentPhoto } from './parcels.ts';

interface PhotoQueue {
  unsent: UnsentPhoto[];
  /** To show at once, without fetching what was just uploaded. */
  lastSent?: UnsentPhoto;
  /** Keeps it on the device, then starts to send it. */
  add(treeId: string, jpeg: Blob): Promise<void>;
  discard(treeId: string): Promise<void>;
}

/** The part of the outbox that holds the photos taken on trees' records. */
export function usePhotoQueue(): PhotoQueue {
  const { outbox, courier } = useOffline();
  const { photos, lastSentPhoto } = useOutboxState();
  return {
    unsent: photos,
    lastSent: lastSentPhoto,
    add: (treeId, jpeg) => outbox.addPhoto(treeId, jpeg).then(() => void courier.send()),
    discard: (treeId) => outbox.forgetPhoto(treeId),
  };
}
