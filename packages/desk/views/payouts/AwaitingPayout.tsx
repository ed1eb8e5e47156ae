import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { ListFrame } from '../../kit/DeskList/ListFrame.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { PayoutsDesk, UnpaidMovement } from '../../port/payouts.ts';
import { MovementTable } from '../ledger/MovementTable.tsx';
import { movementFacts } from '../ledger/movementWords.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';
import { LastReading, UnpaidSum } from './overview.tsx';

function Group({
  age,
  lines,
}: {
  age: 'oldOnes' | 'recentOnes';
  lines: UnpaidMovement[];
}): ReactElement | null {
  const { t } = useTranslation('payouts');
  if (lines.length === 0) return null;
  return (
    <Panel $dense $gap={3}>
      <h2>{t(`unpaid.${age}`)}</h2>
      {age === 'oldOnes' && <Help>{t('unpaid.whyOld')}</Help>}
      <MovementTable name={t(`unpaid.${age}`)} lines={lines} />
    </Panel>
  );
}

function Movements({ payouts }: { payouts: PayoutsDesk }): ReactElement {
  const { t } = useTranslation('payouts');
  const vocabulary = useVocabulary();
  const loaded = useDeskQuery(() => payouts.overview());
  return (
    <>
      <WhenLoaded loaded={loaded}>
        {(overview) => (
          <>
            <LastReading {...overview} />
            {overview.unpaid.count > 0 && <UnpaidSum {...overview.unpaid} />}
            {overview.hasManualPayouts && <Notice>{t('unpaid.manual')}</Notice>}
          </>
        )}
      </WhenLoaded>
      <ListFrame
        name={t('unpaid.title')}
        list={payouts.unpaid}
        empty={t('unpaid.none')}
        facts={(line) => movementFacts(line, vocabulary)}
      >
        {(lines) => (
          <>
            <Group age="oldOnes" lines={lines.filter(({ isOld }) => isOld)} />
            <Group age="recentOnes" lines={lines.filter(({ isOld }) => !isOld)} />
          </>
        )}
      </ListFrame>
    </>
  );
}

export function AwaitingPayout(): ReactElement {
  const { t } = useTranslation('payouts');
  const { payouts } = useDesk().desk;
  return (
    <DeskPage title={t('unpaid.title')} intro={t('unpaid.intro')}>
      {payouts && <Movements payouts={payouts} />}
    </DeskPage>
  );
}
