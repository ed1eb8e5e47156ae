import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction, Refusal } from '../../../kit/DeskAction/DeskAction.tsx';
import { Help, TitleRow } from '../../../kit/DeskPage/parts.ts';
import { StatusBadge, type Mood } from '../../../kit/DeskPage/StatusBadge.tsx';
import { useOffline } from '../../../offline/OutboxProvider.tsx';
import { arrivedBeforeEdit, type Parcel } from '../../../offline/parcels.ts';

import { Correction } from './Correction.tsx';

const MOODS: Record<Parcel['status'], Mood> = {
  waiting: 'waiting',
  sending: 'waiting',
  refused: 'bad',
  sent: 'good',
  held: 'plain',
};

/** One record, how it stands, and what its maker can do about it. */
export function ParcelCard({ parcel, isBehind }: { parcel: Parcel; isBehind: boolean }): ReactElement {
  const { t } = useTranslation('field');
  const { t: tDesk } = useTranslation('desk');
  const language = useLanguage();
  const { outbox, courier, me } = useOffline();
  const { entry, status, refusal, heldBecause, photos, madeBy } = parcel;
  const isMine = madeBy === me;
  const isBeforeEdit = arrivedBeforeEdit(parcel);
  const canMend = status === 'refused' && !isBeforeEdit;
  const isOfPhoto = photos.length > 0 && (refusal === 'wrong_file_kind' || refusal === 'too_large');

  const sendAgain = async (mended: Partial<Parcel> = {}): Promise<void> => {
    await outbox.changeIf(entry.key, ['refused'], { ...mended, status: 'waiting', refusal: undefined });
    void courier.send();
  };
  const discard = async (): Promise<boolean> => {
    const isDiscarded = await outbox.discard(entry.key);
    // Others may have waited behind it.
    void courier.send();
    return isDiscarded;
  };

  const what =
    entry.kind === 'count'
      ? t('count.total', { alive: entry.alive, lookedAt: entry.lookedAt })
      : entry.kind === 'visit'
        ? t(`conditions.${entry.condition}`)
        : entry.species;
  const kind = entry.kind === 'plant' && entry.life > 1 ? 'replace' : entry.kind;
  const batch = t('batchTitle', { number: parcel.batchNumber });
  const facts = [
    entry.kind !== 'count' && batch,
    formatLongDate(entry.on, language),
    photos.length > 0 && !parcel.lostPhoto && t('queue.photos', { count: photos.length }),
  ];
  return (
    <Panel as="li" $dense $gap={2}>
      <div>
        <TitleRow style={{ justifyContent: 'space-between' }}>
          <strong>{entry.kind === 'count' ? batch : entry.treeId}</strong>
          <StatusBadge text={t(`queue.status.${status}`)} mood={MOODS[status]} />
        </TitleRow>
        {parcel.treeName && <p>{parcel.treeName}</p>}
        <p>{`${t(`kinds.${kind}`)}: ${what}`}</p>
        <Help>{facts.filter(Boolean).join(' · ')}</Help>
      </div>
      {!isMine && <p>{t('queue.madeBy', { member: madeBy })}</p>}
      {isBehind && <p>{t('queue.behind')}</p>}
      {parcel.lostPhoto && <p>{t('queue.lostPhoto')}</p>}
      {status === 'waiting' && !!parcel.faults && <p>{t('queue.serverFailed')}</p>}
      {isBeforeEdit && <p>{t('queue.beforeEdit')}</p>}
      {refusal && !isBeforeEdit && (
        <Refusal>
          {isOfPhoto
            ? t('queue.refusals.photo')
            : refusal === 'forbidden' || refusal === 'not_found'
              ? t(`queue.refusals.${refusal}`)
              : tDesk(`errors.${refusal}`)}
        </Refusal>
      )}
      {heldBecause && <p>{`${t(`queue.heldBecause.${heldBecause}`)} ${t('queue.heldSafe')}`}</p>}
      {status === 'held' && !heldBecause && <p>{t('queue.heldSafe')}</p>}
      {isMine && status !== 'sent' && status !== 'sending' && (
        <Stack $row $gap={2}>
          {canMend && <DeskAction label={t('queue.retry')} run={() => sendAgain()} />}
          {isOfPhoto && (
            <DeskAction
              label={t('queue.sendBare')}
              confirm={t('queue.sendBareQuestion')}
              run={() => sendAgain({ photos: [] })}
            />
          )}
          {status === 'held' || isBeforeEdit ? (
            <DeskAction
              label={t('queue.understood')}
              run={() =>
                outbox.changeIf(entry.key, [status], { status: 'sent', sentAt: parcel.sentAt ?? Date.now() })
              }
            />
          ) : (
            <DeskAction
              variant="quiet"
              label={t('queue.discard')}
              confirm={t(parcel.mayHaveArrived && !refusal ? 'queue.discardUnsure' : 'queue.discardQuestion')}
              run={discard}
              done={(isDiscarded) => t(isDiscarded ? 'queue.discarded' : 'work.tooLate')}
            />
          )}
        </Stack>
      )}
      {isMine && canMend && <Correction entry={entry} onCorrect={(mended) => sendAgain({ entry: mended })} />}
    </Panel>
  );
}
