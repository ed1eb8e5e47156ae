import { formatMxn } from '@arbolitos/domain/money.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import type { DeskDonation } from '../../port/donations.ts';
import { isCorrectable, priceOf } from '../donations/recordedGift.ts';
import { classOf, incomeFields } from './incomeFields.ts';

const GIFT = 'gift';

/** Turns a gift that staff recorded into other income, or back. */
export function ClassifyIncome(donation: DeskDonation): ReactElement | null {
  const { t } = useTranslation('desk');
  const { books } = useDesk().desk;
  const { id, incomeKind, concept } = donation;
  if (!books || !isCorrectable(donation) || donation.batchId) return null;
  const stored = { kind: incomeKind ?? GIFT, concept };
  const price = formatMxn(priceOf(donation), { short: true });
  return (
    <Fold variant="ruled" title={t(incomeKind ? 'income.turnBack' : 'income.turn')}>
      <Help>{incomeKind ? t('income.turnBackHint', { price }) : t('income.turnHint')}</Help>
      <DeskForm
        edits
        fields={incomeFields(t, [{ value: GIFT, label: t('income.gift') }]).map((field) => ({
          ...field,
          initial: stored[field.name],
        }))}
        submitLabel={t('income.saveClass')}
        run={(values, { seen }) => books.classify(id, classOf(values), seen && classOf(seen))}
        done={t('saved')}
      />
    </Fold>
  );
}
