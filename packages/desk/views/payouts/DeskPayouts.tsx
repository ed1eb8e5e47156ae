import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { dayOrNone, oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { PAYOUT_MATCHES, type PayoutsDesk } from '../../port/payouts.ts';
import { LastReading, UnpaidSum } from './overview.tsx';
import { usePayoutWords } from './usePayoutWords.ts';

function Overview({ payouts }: { payouts: PayoutsDesk }): ReactElement {
  const { t } = useTranslation('payouts');
  const { href } = useRoute();
  const loaded = useDeskQuery(() => payouts.overview());
  return (
    <WhenLoaded loaded={loaded}>
      {(overview) => (
        <>
          <LastReading {...overview} />
          {overview.unpaid.count > 0 && (
            <Panel $dense $gap={2} $surface="sage">
              <h2>{t('unpaid.title')}</h2>
              <UnpaidSum {...overview.unpaid} />
              <div>
                <ArrowLink href={href('awaitingPayout')}>{t('unpaid.open')}</ArrowLink>
              </div>
            </Panel>
          )}
        </>
      )}
    </WhenLoaded>
  );
}

/**
 * What Stripe has sent to the bank, to be found by the amount on a bank statement, and what it has not sent yet.
 *
 * **Use something else** for a month's income (`DeskStatement`) or for PayPal's movements (`DeskLedger`).
 *
 * **Keyboard and screen readers:** a search form, then a list with one link a payout.
 */
export function DeskPayouts(): ReactElement | null {
  const { t } = useTranslation('payouts');
  const { payouts } = useDesk().desk;
  const { href, place } = useRoute();
  const words = usePayoutWords();
  const { from, to, match } = place.params;
  if (!payouts) return null;
  return (
    <DeskPage title={t('title')} intro={t('intro')}>
      <Overview payouts={payouts} />
      <DeskList
        name={t('title')}
        list={payouts.list}
        searchLabel={t('search')}
        filter={{ from: dayOrNone(from), to: dayOrNone(to), match: oneOf(PAYOUT_MATCHES, match) }}
        filters={[
          { name: 'from' },
          { name: 'to' },
          { name: 'match', options: optionsOf(PAYOUT_MATCHES, (each) => t(`match.${each}`)) },
        ]}
        empty={t('empty')}
        facts={words.facts}
        shown={['arrivesOn', 'status', 'lineCount', 'unmatchedLines', 'difference']}
        card={(payout) => ({
          id: payout.id,
          title: words.title(payout),
          href: href('payout', { id: payout.id }),
          status: words.status(payout),
        })}
      />
      <Help>{t('noPayPal')}</Help>
    </DeskPage>
  );
}
