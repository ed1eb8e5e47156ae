import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { TitleRow } from '../../kit/DeskPage/parts.ts';
import { StatusBadge } from '../../kit/DeskPage/StatusBadge.tsx';
import type { MonthlyGift } from '../../port/donors.ts';
import { useMonthlyWords } from './useMonthlyWords.ts';

export function MonthlyGiftCard(gift: MonthlyGift): ReactElement {
  const { t } = useTranslation('donors');
  const { href } = useRoute();
  const words = useMonthlyWords();
  const confirmationId = { text: gift.confirmationId, href: href('donation', { id: gift.id }) };
  return (
    <Panel as="section" $dense $gap={3}>
      <TitleRow>
        <h2>{t('monthly.gift')}</h2>
        <StatusBadge {...words.status(gift)} />
      </TitleRow>
      <FactList
        facts={{ ...words.facts(gift), confirmationId }}
        only={[
          'monthlyAmount',
          'method',
          'givingSince',
          'lastPayment',
          'failingSince',
          'endedOn',
          'paymentsMade',
          'confirmationId',
        ]}
      />
    </Panel>
  );
}
