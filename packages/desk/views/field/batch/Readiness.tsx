import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Status } from '../../../kit/DeskPage/StatusBadge.tsx';
import type { Room } from '../../../offline/fieldDevice.ts';
import { useOffline, useOutboxState } from '../../../offline/OutboxProvider.tsx';
import { useShell } from '../../../offline/useShell.ts';
import { copyKey, type BatchCopy } from './copies.ts';

/** A generous figure for one resized photo. */
const PHOTO_BYTES = 800_000;
/** Fewer than this may not last the day. */
const FEW_PHOTOS = 200;

function useIsKept({ batch }: BatchCopy): boolean {
  const { outbox, me } = useOffline();
  return outbox.shelf.isKept(copyKey(me, batch.id));
}

/** Ready only when both the batch and the desk's own files are on the phone. */
export function useReadiness(copy: BatchCopy): Status {
  const { t } = useTranslation('field');
  const { isReady, isPreparing } = useShell();
  const isKept = useIsKept(copy);
  if (isKept && isReady) return { text: t('batches.ready'), mood: 'good' };
  return { text: t(isKept && isPreparing ? 'batches.preparing' : 'batches.notReady'), mood: 'waiting' };
}

/** Why a batch on the phone cannot be relied on, if it cannot. */
export function CopyWarnings({ copy }: { copy: BatchCopy }): ReactElement {
  const { t } = useTranslation('field');
  const { isReady, isPreparing, prepare } = useShell();
  const isKept = useIsKept(copy);
  const retry = prepare && (
    <Button variant="outline" onClick={prepare}>
      {t('batches.prepare')}
    </Button>
  );
  return (
    <>
      {copy.isGone && <Notice variant="error">{t('batches.gone')}</Notice>}
      {!isKept && <Notice variant="error">{t('batches.notKept')}</Notice>}
      {isKept && !isReady && !isPreparing && (
        <Notice variant="error" actions={retry}>
          {t('batches.noShell')}
        </Notice>
      )}
    </>
  );
}

/** Measured again with each record. `photosLeft` is given only when they are few. */
export function useRoom(): { photosLeft?: number; isLasting: boolean } {
  const { phone } = useOffline();
  const unsent = useOutboxState().parcels.filter(({ sentAt }) => !sentAt).length;
  const [room, setRoom] = useState<Room>({ freeBytes: null, isLasting: true });
  useEffect(() => void phone.room().then(setRoom, () => undefined), [phone, unsent]);
  const photos = Math.max(0, Math.floor((room.freeBytes ?? Infinity) / PHOTO_BYTES));
  return { photosLeft: photos < FEW_PHOTOS ? photos : undefined, isLasting: room.isLasting };
}

export function RoomWarning(): ReactElement | null {
  const { t } = useTranslation('field');
  const { photosLeft: photos } = useRoom();
  const { shelf } = useOffline().outbox;
  if (!shelf.isReadable) return <Notice variant="error">{t('room.unreadable')}</Notice>;
  return photos === undefined ? null : <Notice variant="error">{t('room.low', { photos })}</Notice>;
}
