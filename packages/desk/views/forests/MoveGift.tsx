import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { DeskDonation } from '../../port/donations.ts';
import { ChangeOfForest } from './ChangeOfForest.tsx';

export function MoveGift({ id, countsFor = null, batchId }: DeskDonation): ReactElement | null {
  const { t } = useTranslation('deskForests');
  const { forests } = useDesk().desk;
  if (!forests) return null;
  return (
    <ChangeOfForest
      variant="ruled"
      title={t(countsFor ? 'move.title' : 'move.first')}
      hint={t(batchId ? 'move.saleHint' : 'move.hint')}
      current={countsFor}
      run={(change) => forests.moveGift(id, change)}
    />
  );
}
