import { formatInCurrency } from '@arbolitos/domain/money.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { ExportAction } from '../../kit/DeskList/ExportAction.tsx';
import { EXPORT_PAGE_SIZE } from '../../kit/DeskList/exportFile.ts';
import { usePages } from '../../kit/DeskList/usePages.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { Columns, Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { Payout, PayoutsDesk } from '../../port/payouts.ts';
import { LineTable } from './LineTable.tsx';
import { PayoutSum } from './PayoutSum.tsx';
import { differenceOf, neverArrived, usePayoutWords } from './usePayoutWords.ts';

interface PartProps {
  payouts: PayoutsDesk;
  payout: Payout;
}

function Lines({ payouts, payout, isMatched }: PartProps & { isMatched: boolean }): ReactElement | null {
  const { t } = useTranslation('payouts');
  const { count: all = 0, unmatched = 0, gross = 0, fee = 0, unmatchedNet = 0 } = payout.lines ?? {};
  const [group, count, net] = isMatched
    ? (['matched', all - unmatched, gross - fee - unmatchedNet] as const)
    : (['unmatched', unmatched, unmatchedNet] as const);
  const { loaded, pager, top } = usePages(
    (after) => payouts.lines({ filter: { payoutId: payout.id, isMatched }, after }),
    `${payout.id} ${count}`,
  );
  if (count === 0) return null;
  return (
    <Panel $dense $gap={3} ref={top} tabIndex={-1} style={{ outline: 'none' }}>
      <h2>{t(`lines.${group}`)}</h2>
      <Help>{t('lines.sum', { count, amount: formatInCurrency(net, payout.currency) })}</Help>
      <WhenLoaded loaded={loaded}>
        {({ items }) => <LineTable name={t(`lines.${group}`)} lines={items} />}
      </WhenLoaded>
      {pager}
    </Panel>
  );
}

function Warnings(payout: Payout): ReactElement {
  const { t } = useTranslation('payouts');
  const { match, failure, currency } = payout;
  const difference = differenceOf(payout);
  return (
    <>
      {neverArrived(payout) && (
        <Notice variant="error">
          {t('neverArrived')} {failure && t('failure', { failure })}
        </Notice>
      )}
      {difference !== 0 && (
        <Notice variant="error">
          {t(difference > 0 ? 'linesFallShort' : 'linesExceed', {
            amount: formatInCurrency(Math.abs(difference), currency),
          })}
        </Notice>
      )}
      {(match === 'manual' || match === 'unread') && <Notice>{t(`noLines.${match}`)}</Notice>}
    </>
  );
}

function Details({ payouts, payout }: PartProps): ReactElement {
  const { t } = useTranslation('payouts');
  const words = usePayoutWords();
  const { id, lines } = payout;
  return (
    <>
      <Warnings {...payout} />
      <Columns>
        <Panel $dense $gap={3}>
          <h2>{t('atTheBank')}</h2>
          <FactList
            facts={words.facts(payout)}
            only={['arrivesOn', 'status', 'descriptor', 'bankReference', 'payoutId']}
          />
        </Panel>
        {lines && (
          <Panel $dense $gap={3}>
            <h2>{t('sum.title')}</h2>
            <PayoutSum {...payout} lines={lines} />
          </Panel>
        )}
      </Columns>
      {lines && (
        <>
          <Lines {...{ payouts, payout }} isMatched={false} />
          <Lines {...{ payouts, payout }} isMatched />
          <ExportAction
            name={t('lines.file', { day: payout.arrivesOn, id })}
            isOffered={lines.count > 0}
            read={async (after) => {
              const { items, next } = await payouts.lines({
                filter: { payoutId: id },
                after,
                size: EXPORT_PAGE_SIZE,
              });
              return { items: items.map((line) => words.lineFacts(line, payout)), next, total: lines.count };
            }}
          />
        </>
      )}
    </>
  );
}

export function PayoutRecord({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('payouts');
  const { payouts } = useDesk().desk;
  const words = usePayoutWords();
  const loaded = useDeskQuery(async () => (await payouts?.get(id)) ?? null, id);
  const payout = loaded.data;
  return (
    <DeskPage
      title={payout ? t('record', { amount: words.title(payout) }) : t('title')}
      status={payout ? words.status(payout) : undefined}
    >
      <WhenLoaded loaded={loaded}>
        {() => payouts && payout && <Details {...{ payouts, payout }} />}
      </WhenLoaded>
    </DeskPage>
  );
}
