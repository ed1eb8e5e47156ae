import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList, type Narrowing } from '../../kit/DeskList/DeskList.tsx';
import { day, money } from '../../kit/DeskPage/facts.ts';
import type { TaxReceiptFilter } from '../../port/taxReceipts.ts';
import { CfdiFiles } from './CfdiFiles.tsx';
import { useTaxWords } from './useTaxWords.ts';

export function TaxReceiptList(narrowing: Narrowing<TaxReceiptFilter>): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const { statusOf } = useTaxWords();
  return (
    <DeskList
      {...narrowing}
      name={t('tabs.taxReceipts')}
      list={desk.taxReceipts.list}
      shown={[
        'rfc',
        'postalCode',
        'regime',
        'use',
        'amount',
        'method',
        'paidAt',
        'requestedAt',
        'confirmationId',
        'email',
        'cfdiId',
      ]}
      facts={(receipt) => ({
        legalName: receipt.legalName,
        rfc: receipt.rfc,
        postalCode: receipt.postalCode,
        regime: receipt.regime,
        use: receipt.use,
        amount: money(receipt.amount),
        method: t(`donation.method.${receipt.channel}`),
        paidAt: day(receipt.paidAt),
        confirmationId: {
          text: receipt.confirmationId,
          href: href('donation', { id: receipt.donationId }),
        },
        email: receipt.email,
        status: statusOf(receipt).text,
        requestedAt: day(receipt.requestedAt),
        attachedAt: day(receipt.issuedAt),
        invoicedAmount: receipt.invoicedAmount && money(receipt.invoicedAmount),
        cfdiId: receipt.cfdiId,
      })}
      card={(receipt) => ({
        id: receipt.paymentId,
        title: receipt.legalName,
        status: statusOf(receipt),
        body: <CfdiFiles {...receipt} />,
      })}
    />
  );
}
