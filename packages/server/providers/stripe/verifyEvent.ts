import Stripe from 'stripe';
import type { ProviderEvent } from '../types.ts';
import { DONATION_KEY, expanded, idOf } from './conventions.ts';

type Subject = Omit<ProviderEvent, 'id' | 'type'>;

function invoiceSubject({ id, parent }: Stripe.Invoice): Subject {
  return { paymentId: id, donationId: parent?.subscription_details?.metadata?.[DONATION_KEY] };
}

/** Charges, refunds and disputes name a PaymentIntent, while a monthly payment is known by its invoice. */
async function intentSubject(stripe: Stripe, intentId: string): Promise<Subject> {
  const { data } = await stripe.invoicePayments.list({
    payment: { type: 'payment_intent', payment_intent: intentId },
    expand: ['data.invoice'],
  });
  const invoice = expanded(data[0]?.invoice);
  return invoice && !invoice.deleted ? invoiceSubject(invoice) : { paymentId: intentId };
}

/** Each donation that can be paid by transfer has a Customer of its own. */
async function customerSubject(stripe: Stripe, customerId: string): Promise<Subject> {
  const customer = await stripe.customers.retrieve(customerId);
  return customer.deleted ? {} : { donationId: customer.metadata[DONATION_KEY] };
}

async function subjectOf(stripe: Stripe, { object: subject }: Stripe.Event['data']): Promise<Subject> {
  switch (subject.object) {
    case 'checkout.session':
      return { checkoutId: subject.id, donationId: subject.metadata?.[DONATION_KEY] };
    case 'invoice':
      return invoiceSubject(subject);
    case 'subscription':
    case 'payment_intent':
      return { donationId: subject.metadata[DONATION_KEY] };
    case 'cash_balance':
    case 'customer_cash_balance_transaction':
      return customerSubject(stripe, idOf(subject.customer));
    case 'charge':
    case 'refund':
    case 'dispute':
      return subject.payment_intent ? intentSubject(stripe, idOf(subject.payment_intent)) : {};
    case 'payout':
      return { payoutId: subject.id };
    default:
      return {};
  }
}

export async function verifyEvent(
  stripe: Stripe,
  secret: string,
  rawBody: string,
  headers: Headers,
): Promise<ProviderEvent | null> {
  const signature = headers.get('stripe-signature');
  if (!signature) return null;
  const event = await stripe.webhooks
    .constructEventAsync(rawBody, signature, secret)
    .catch((error: unknown) => {
      if (error instanceof Stripe.errors.StripeSignatureVerificationError) return null;
      throw error;
    });
  return event && { id: event.id, type: event.type, ...(await subjectOf(stripe, event.data)) };
}
