import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { MONTHLY_LISTS, type DonorsDesk } from '../../port/donors.ts';
import { MonthlyTiles } from './MonthlyTiles.tsx';
import { useMonthlyWords } from './useMonthlyWords.ts';

function Lists({ donors }: { donors: DonorsDesk }): ReactElement {
  const { t } = useTranslation('donors');
  const { t: tDesk } = useTranslation('desk');
  const { href, place } = useRoute();
  const words = useMonthlyWords();
  const list = oneOf(MONTHLY_LISTS, place.params.list) ?? 'running';
  const loaded = useDeskQuery(async () => {
    const [totals, lapsed] = await Promise.all([donors.monthlyTotals(), donors.lapsedTotal()]);
    return { ...totals, lapsed };
  });
  return (
    <>
      <WhenLoaded loaded={loaded}>{(totals) => <MonthlyTiles totals={totals} current={list} />}</WhenLoaded>
      <Help>{t(`monthly.meaning.${list}`)}</Help>
      <DeskList
        key={list}
        name={t(`monthly.names.${list}`)}
        list={donors.monthly}
        filter={{ list }}
        searchLabel={tDesk('search.donations')}
        empty={t('monthly.empty')}
        facts={words.facts}
        shown={['monthlyAmount', 'givingSince', 'lastPayment', 'failingSince', 'endedOn', 'email', 'phone']}
        card={(gift) => ({
          id: gift.id,
          title: words.title(gift),
          status: words.status(gift),
          href: href('donor', { id: gift.id }),
        })}
      />
    </>
  );
}

/**
 * The monthly donors who are running, failing and lapsed: how many, what they give a month, and each list to export.
 *
 * **Use something else** for everyone who has given: `DeskDonors`.
 *
 * **Keyboard and screen readers:** three links, of which the open one is the current page, then a search form and a list.
 */
export function MonthlyDonors(): ReactElement {
  const { t } = useTranslation('donors');
  const { donors } = useDesk().desk;
  return <DeskPage title={t('monthly.title')}>{donors && <Lists donors={donors} />}</DeskPage>;
}
