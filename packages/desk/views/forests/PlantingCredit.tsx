import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { ForestsDesk } from '../../port/forests.ts';
import { ChangeOfForest } from './ChangeOfForest.tsx';

interface PlantingCreditProps {
  forests: ForestsDesk;
  plantingId: string;
}

export function PlantingCredit({ forests, plantingId }: PlantingCreditProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const loaded = useDeskQuery(() => forests.creditOf(plantingId));
  return (
    <WhenLoaded loaded={loaded}>
      {(current) => (
        <ChangeOfForest
          title={t('credit.title')}
          summary={current ? t('credit.current', { title: current.title }) : undefined}
          hint={t('credit.hint')}
          current={current}
          run={(change) => forests.credit(plantingId, change)}
        />
      )}
    </WhenLoaded>
  );
}
