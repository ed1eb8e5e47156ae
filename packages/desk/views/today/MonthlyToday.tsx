import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { DonorsDesk } from '../../port/donors.ts';
import { MonthlyTiles } from '../donors/MonthlyTiles.tsx';

/** It is read after the rest of Today, which so never waits for it. */
export function MonthlyToday({ donors }: { donors: DonorsDesk }): ReactElement {
  const { t } = useTranslation('donors');
  const loaded = useDeskQuery(() => donors.monthlyTotals());
  return (
    <>
      <h2>{t('monthly.title')}</h2>
      <WhenLoaded loaded={loaded}>{(totals) => <MonthlyTiles totals={totals} />}</WhenLoaded>
    </>
  );
}
