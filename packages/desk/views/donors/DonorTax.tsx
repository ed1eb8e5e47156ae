import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DonorProfile } from '../../port/donors.ts';
import { TaxReceiptList } from '../taxReceipts/TaxReceiptList.tsx';

export function DonorTax({ id }: DonorProfile): ReactElement {
  const { t } = useTranslation('donors');
  return <TaxReceiptList filter={{ donorOf: id }} empty={t('tax.empty')} />;
}
