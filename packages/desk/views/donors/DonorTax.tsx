import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import type { DonorProfile } from '../../port/donors.ts';
import { TaxReceiptList } from '../taxReceipts/TaxReceiptList.tsx';

/** The tax details that a donor's renewals use, and every request that they have made. */
export function DonorTax({ id, monthlyGifts, lastInvoiceableId }: DonorProfile): ReactElement {
  const { t } = useTranslation('donors');
  const { invoicing } = useDesk().desk;
  const { href } = useRoute();
  const standing = monthlyGifts.filter(({ taxDetails }) => taxDetails);
  const linkTo = (donationId: string, words: 'change' | 'request'): ReactElement | undefined =>
    invoicing && (
      <div>
        <ArrowLink href={href('taxRequest', { id: donationId })}>{t(`tax.${words}`)}</ArrowLink>
      </div>
    );
  return (
    <Stack>
      {standing.map(({ id: donationId, confirmationId, taxDetails }) => (
        <Panel key={donationId} $dense $gap={3}>
          <strong>{t('tax.standing')}</strong>
          <FactList facts={{ ...taxDetails, confirmationId }} />
          {linkTo(donationId, 'change')}
        </Panel>
      ))}
      {lastInvoiceableId &&
        !standing.some((gift) => gift.id === lastInvoiceableId) &&
        linkTo(lastInvoiceableId, 'request')}
      <TaxReceiptList filter={{ donorOf: id }} empty={t('tax.empty')} />
    </Stack>
  );
}
