import { SAT_PAYMENT_FORMS } from '@arbolitos/domain/tax/cfdi.ts';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { day, money, type Facts } from '../../kit/DeskPage/facts.ts';
import type { UninvoicedPayment } from '../../port/invoicing.ts';
import { INCOME_KINDS } from '../../port/ledger.ts';

/** A payment as an invoicing service needs it. What is not known stays blank, and the notes say why. */
export function useUninvoicedFacts(): (payment: UninvoicedPayment) => Facts {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  return ({ details, channel, purpose, ...payment }) => {
    const satPaymentForm = SAT_PAYMENT_FORMS[channel];
    const notes = [
      payment.needsCancelling && t('tax.notes.needsCancelling'),
      payment.needsAttention && t('tax.notes.needsAttention'),
      !details && t('tax.notes.noDetails'),
      !satPaymentForm && t(channel === 'card' ? 'tax.notes.card' : 'tax.notes.unknownForm'),
    ];
    return {
      confirmationId: { text: payment.confirmationId, href: href('donation', { id: payment.donationId }) },
      paymentNumber: payment.paymentNumber,
      paidAt: day(payment.paidAt),
      amount: money(payment.amount),
      currency: payment.currency,
      method: t(`donation.method.${channel}`),
      satPaymentForm,
      // Paid in one go: each payment has its own invoice.
      satPaymentMethod: 'PUE',
      rfc: details?.rfc,
      legalName: details?.legalName,
      postalCode: details?.postalCode,
      regime: details?.regime,
      use: details?.use,
      email: payment.email,
      concept: payment.concept ?? t(purpose === 'monthly' ? 'tax.concepts.monthly' : 'tax.concepts.gift'),
      nature: t(INCOME_KINDS.some((kind) => kind === purpose) ? 'tax.natures.other' : 'tax.natures.donation'),
      donor: payment.donor,
      reference: payment.reference,
      invoiceNotes: notes.filter(Boolean).join(' '),
    };
  };
}
