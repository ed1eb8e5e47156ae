import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { ListControls } from '../../kit/DeskList/ListControls.tsx';
import { usePages } from '../../kit/DeskList/usePages.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useOutboxState } from '../../offline/OutboxProvider.tsx';
import { PhoneBatchCard, ServerBatchCard } from './batch/BatchCards.tsx';
import type { BatchCopy } from './batch/copies.ts';
import { InstallHint } from './batch/InstallHint.tsx';
import { RoomWarning, useRoom } from './batch/Readiness.tsx';
import { useCopies } from './batch/useCopies.ts';
import { Cards } from './parts.ts';

function ServerBatches({ copies }: { copies: BatchCopy[] }): ReactElement {
  const { t } = useTranslation('field');
  const { t: tDesk } = useTranslation('desk');
  const { field } = useDesk().desk;
  const [search, setSearch] = useState('');
  const { loaded, pager, top } = usePages(
    async (after) =>
      (await field?.batches({ search: search || undefined, after })) ?? { items: [], next: null },
    search,
  );
  const { failure, retry } = loaded;
  // Having no signal is usual here, and no error.
  const isCutOff = failure === 'unreachable' || failure === 'session_expired';
  useEffect(() => {
    if (!isCutOff) return;
    window.addEventListener('online', retry);
    return () => window.removeEventListener('online', retry);
  });

  const again = (
    <Button variant="outline" onClick={retry}>
      {tDesk('retry')}
    </Button>
  );
  return (
    <Stack $gap={3} ref={top} tabIndex={-1} style={{ outline: 'none' }}>
      <h2>{t('batches.onServer')}</h2>
      {(pager || search) && (
        <ListControls searchLabel={t('batches.search')} search={search} filters={[]} onSearch={setSearch} />
      )}
      {isCutOff ? (
        <Notice actions={again}>
          {failure === 'unreachable' ? t('batches.noSignal') : tDesk('errors.session_expired')}
        </Notice>
      ) : (
        <WhenLoaded loaded={loaded}>
          {({ items }) => {
            const others = items.filter(({ id }) => !copies.some(({ batch }) => batch.id === id));
            if (others.length === 0)
              return <Help>{t(search ? 'batches.noMatch' : 'batches.noneGiven')}</Help>;
            return (
              <Cards aria-label={t('batches.onServer')}>
                {others.map((batch) => (
                  <ServerBatchCard key={batch.id} batch={batch} />
                ))}
              </Cards>
            );
          }}
        </WhenLoaded>
      )}
      {pager}
    </Stack>
  );
}

function StorageHelp(): ReactElement | null {
  const { t } = useTranslation('field');
  return useRoom().isLasting ? null : <Help>{t('room.notLasting')}</Help>;
}

/**
 * Where a day in the field starts: the batches on this phone, at once and with no network, and then those to download.
 *
 * **Use something else** for the office's list of plantings: `DeskPlanting`.
 *
 * **Keyboard and screen readers:** two named lists under their headings. A download's progress and its end are announced.
 */
export function FieldBatches(): ReactElement {
  const { t } = useTranslation('field');
  const { href } = useRoute();
  const copies = useCopies();
  const { parcels } = useOutboxState();
  return (
    <DeskPage narrow title={t('title')} intro={copies?.length === 0 ? t('intro') : undefined}>
      <RoomWarning />
      {copies && copies.length > 0 && (
        <Stack $gap={3}>
          <h2>{t('batches.onPhone')}</h2>
          <Cards aria-label={t('batches.onPhone')}>
            {copies.map((copy) => (
              <PhoneBatchCard key={copy.batch.id} copy={copy} />
            ))}
          </Cards>
          <StorageHelp />
        </Stack>
      )}
      {parcels.length > 0 && (
        <p>
          <Link href={href('fieldQueue')}>{t('batches.history')}</Link>
        </p>
      )}
      {copies && <ServerBatches copies={copies} />}
      <InstallHint />
    </DeskPage>
  );
}
