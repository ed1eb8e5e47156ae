import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import type { DonorProfile } from '../../port/donors.ts';
import { TaxReceiptList } from '../taxReceipts/TaxReceiptList.tsx';
import { TaxRequestLink } from '../taxReceipts/TaxRequestLink.tsx';

/** The tax details that a donor's renewals use, and every request that they have made. */
export function DonorTax({ id, monthlyGifts, lastInvoiceableId }: DonorProfile): ReactElement {
  const { t } = useTranslation('donors');
  const standing = monthlyGifts.filter(({ taxDetails }) => taxDetails);
  return (
    <Stack>
      {standing.map(({ id: donationId, confirmationId, taxDetails }) => (
        <Panel key={donationId} $dense $gap={3}>
          <strong>{t('tax.standing')}</strong>
          <FactList facts={{ ...taxDetails, confirmationId }} />
          <TaxRequestLink donationId={donationId} label={t('tax.change')} />
        </Panel>
      ))}
      {lastInvoiceableId && !standing.some((gift) => gift.id === lastInvoiceableId) && (
        <TaxRequestLink donationId={lastInvoiceableId} label={t('tax.request')} />
      )}
      <TaxReceiptList filter={{ donorOf: id }} empty={t('tax.empty')} />
    </Stack>
  );
}
