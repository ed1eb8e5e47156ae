import { formatInCurrency } from '@arbolitos/domain/money.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { dayOrNone, oneOf, type Params } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { today } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { UninvoicedFilter, UninvoicedPayment } from '../../port/invoicing.ts';
import { thisMonth } from '../statement/months.ts';
import { CfdiDropLink } from './CfdiDropLink.tsx';
import { CoverPayment } from './OutsideInvoiceForms.tsx';
import { OutsideInvoices } from './OutsideInvoices.tsx';
import { TaxRequestLink } from './TaxRequestLink.tsx';
import { UninvoicedSummary } from './UninvoicedSummary.tsx';
import { useUninvoicedFacts } from './useUninvoicedFacts.ts';
import { useUninvoicedWorkbook } from './useUninvoicedWorkbook.ts';

const DETAILS = ['with', 'without'] as const;
const NATURES = ['donation', 'other'] as const;

/** The period is never open: without days, it is this month so far. */
function filterOf(params: Params): UninvoicedFilter {
  return {
    from: dayOrNone(params.from) ?? `${thisMonth()}-01`,
    to: dayOrNone(params.to) ?? today(),
    details: oneOf(DETAILS, params.taxDetails),
    nature: oneOf(NATURES, params.nature),
  };
}

/**
 * The payments of a period that have no invoice, asked for or not, with their total and an export for an invoicing service.
 *
 * **Use something else** to attach the CFDI of a request: `DeskTaxReceipts`.
 *
 * **Keyboard and screen readers:** the count and total are announced when a filter changes. Each form is behind a disclosure.
 */
export function UninvoicedPayments(): ReactElement {
  const { t } = useTranslation('desk');
  const { invoicing } = useDesk().desk;
  const filter = filterOf(useRoute().place.params);
  const facts = useUninvoicedFacts();
  const workbookOf = useUninvoicedWorkbook();
  if (!invoicing) return <Notice>{t('errors.not_found')}</Notice>;

  const statusOf = ({ needsCancelling, needsAttention, details }: UninvoicedPayment): Status | undefined => {
    if (needsCancelling) return { text: t('tax.payment.to_cancel'), mood: 'bad' };
    if (needsAttention) return { text: t('tax.uninvoiced.flagged'), mood: 'bad' };
    return details ? { text: t('tax.payment.requested'), mood: 'waiting' } : undefined;
  };
  return (
    <DeskPage title={t('tabs.uninvoiced')} intro={t('tax.uninvoiced.intro')} actions={<CfdiDropLink />}>
      <UninvoicedSummary invoicing={invoicing} filter={filter} />
      <DeskList
        name={t('tabs.uninvoiced')}
        list={invoicing.uninvoiced}
        filter={filter}
        filters={[
          { name: 'from', initial: filter.from },
          { name: 'to', initial: filter.to },
          { name: 'taxDetails', options: optionsOf(DETAILS, (value) => t(`tax.uninvoiced.${value}`)) },
          { name: 'nature', options: optionsOf(NATURES, (value) => t(`tax.natures.${value}`)) },
        ]}
        empty={t('tax.uninvoiced.none')}
        facts={facts}
        otherFiles={[workbookOf(invoicing, filter)]}
        shown={['paidAt', 'method', 'confirmationId', 'rfc']}
        card={(payment) => ({
          id: payment.paymentId,
          title: [
            formatInCurrency(payment.amount, payment.currency),
            payment.details?.legalName ?? payment.donor,
          ]
            .filter(Boolean)
            .join(' · '),
          status: statusOf(payment),
          body: (
            <>
              {!payment.needsCancelling && payment.currency === 'MXN' && (
                <TaxRequestLink
                  donationId={payment.donationId}
                  label={t(payment.details ? 'tax.request.correct' : 'tax.request.make')}
                />
              )}
              {!payment.details && <CoverPayment invoicing={invoicing} id={payment.paymentId} />}
            </>
          ),
        })}
      />
      <OutsideInvoices invoicing={invoicing} from={filter.from} to={filter.to} />
    </DeskPage>
  );
}
