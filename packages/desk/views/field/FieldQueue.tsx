import { formatCount } from '@arbolitos/domain/numbers.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { useOffline, useOutboxState } from '../../offline/OutboxProvider.tsx';
import { isUnsent, lineUp, type Parcel } from '../../offline/parcels.ts';
import { useTally } from '../../offline/useTally.ts';
import { RoomWarning } from './batch/Readiness.tsx';
import { Cards } from './parts.ts';
import { ParcelCard } from './queue/ParcelCard.tsx';

const CARDS_AT_ONCE = 20;

interface GroupProps {
  name: 'refused' | 'held' | 'foreign' | 'waiting' | 'sent';
  parcels: Parcel[];
  behind?: Parcel[];
  children?: ReactNode;
}

function Group({ name, parcels, behind = [], children }: GroupProps): ReactElement | null {
  const { t } = useTranslation('field');
  const [limit, setLimit] = useState(CARDS_AT_ONCE);
  if (parcels.length === 0) return null;
  const title = t(`queue.groups.${name}`);
  return (
    <Stack $gap={3}>
      <h2>{`${title} (${formatCount(parcels.length)})`}</h2>
      <Actions>{children}</Actions>
      <Cards aria-label={title}>
        {parcels.slice(0, limit).map((parcel) => (
          <ParcelCard key={parcel.entry.key} parcel={parcel} isBehind={behind.includes(parcel)} />
        ))}
      </Cards>
      {parcels.length > limit && (
        <Button variant="outline" onClick={() => setLimit(limit + CARDS_AT_ONCE)}>
          {t('batch.more', { count: parcels.length - limit })}
        </Button>
      )}
    </Stack>
  );
}

/**
 * Every record on this phone and how it stands: refused and why, held for the office, another member's, waiting, or sent.
 *
 * **Use something else** for the office's side of a conflict: `HeldRecords`.
 *
 * **Keyboard and screen readers:** a named list under each heading. A refusal is an alert, and discarding asks first.
 */
export function FieldQueue(): ReactElement {
  const { t } = useTranslation('field');
  const { outbox, courier, me } = useOffline();
  const { parcels, isLoaded } = useOutboxState();
  const { refused, foreign } = useTally();
  const mine = (...statuses: Parcel['status'][]): Parcel[] =>
    parcels.filter(({ madeBy, status }) => madeBy === me && statuses.includes(status));

  const sendAsMine = async (some: Parcel[]): Promise<void> => {
    for (const { entry } of some)
      await outbox.changeIf(entry.key, ['waiting', 'refused'], {
        madeBy: me,
        status: 'waiting',
        refusal: undefined,
      });
    void courier.send();
  };

  return (
    <DeskPage narrow title={t('queue.title')} intro={t('queue.intro')}>
      <RoomWarning />
      {isLoaded && outbox.shelf.isReadable && !parcels.some(isUnsent) && <Notice>{t('queue.empty')}</Notice>}
      <Group name="refused" parcels={refused}>
        {refused.length > 1 && <DeskAction label={t('queue.retryAll')} run={() => sendAsMine(refused)} />}
      </Group>
      <Group name="held" parcels={mine('held')} />
      <Group name="waiting" parcels={mine('waiting', 'sending')} behind={lineUp(parcels, me).behind} />
      <Group name="foreign" parcels={foreign}>
        <DeskAction
          label={t('queue.adopt')}
          confirm={t('queue.adoptQuestion')}
          run={() => sendAsMine(foreign)}
        />
      </Group>
      <Group name="sent" parcels={mine('sent').reverse()} />
    </DeskPage>
  );
}
