import { z } from 'zod';
import { parseJsonOrNothing } from '../../core/parseJson.ts';
import type { ProviderEvent } from '../types.ts';
import { PayPalError, type PayPalApi } from './PayPalApi.ts';
import { links } from './shapes.ts';

const SIGNATURE_FIELDS = [
  'auth_algo',
  'cert_url',
  'transmission_id',
  'transmission_sig',
  'transmission_time',
];

const text = z.string().optional();
const eventShape = z.object({
  id: z.string(),
  event_type: z.string(),
  resource: z.object({
    id: text,
    custom: text,
    custom_id: text,
    sale_id: text,
    billing_agreement_id: text,
    supplementary_data: z.object({ related_ids: z.object({ order_id: text }).optional() }).optional(),
    purchase_units: z.array(z.object({ custom_id: text })).optional(),
    disputed_transactions: z.array(z.object({ seller_transaction_id: text, custom: text })).optional(),
    links,
  }),
});

type Event = z.output<typeof eventShape>;

function subjectOf({ event_type: type, resource }: Event): Omit<ProviderEvent, 'id' | 'type'> {
  if (/^(CHECKOUT\.ORDER|BILLING\.SUBSCRIPTION)\./.test(type)) {
    return {
      checkoutId: resource.id,
      donationId: resource.custom_id ?? resource.purchase_units?.[0]?.custom_id,
    };
  }
  if (type.startsWith('PAYMENT.SALE.')) {
    const paymentId = resource.sale_id ?? resource.id;
    return { paymentId, checkoutId: resource.billing_agreement_id, donationId: resource.custom };
  }
  if (/^PAYMENT\.(CAPTURE|REFUND)\./.test(type)) {
    // When the resource is a refund, only a link leads to its capture.
    const parent = resource.links.find(({ rel }) => rel === 'up')?.href ?? '';
    return {
      paymentId: /\/captures\/([^/?]+)/.exec(parent)?.[1] ?? resource.id,
      checkoutId: resource.supplementary_data?.related_ids?.order_id,
      donationId: resource.custom_id,
    };
  }
  const disputed = resource.disputed_transactions?.[0];
  return disputed ? { paymentId: disputed.seller_transaction_id, donationId: disputed.custom } : {};
}

export async function verifyEvent(
  api: PayPalApi,
  webhookId: string,
  rawBody: string,
  headers: Headers,
): Promise<ProviderEvent | null> {
  const signature = SIGNATURE_FIELDS.map((field) => [
    field,
    headers.get(`paypal-${field.replace('_', '-')}`),
  ]);
  const event = eventShape.safeParse(parseJsonOrNothing(rawBody)).data;
  if (!event || signature.some(([, value]) => !value)) return null;

  // The signature covers the exact bytes, so the body is spliced in. Having parsed, it is one JSON value.
  const claim = JSON.stringify({ ...Object.fromEntries(signature), webhook_id: webhookId });
  const answer = await api
    .post('/v1/notifications/verify-webhook-signature', `${claim.slice(0, -1)},"webhook_event":${rawBody}}`)
    .catch((error: unknown) => {
      if (error instanceof PayPalError && error.status === 400) return null;
      throw error;
    });
  const isGenuine = z.object({ verification_status: z.literal('SUCCESS') }).safeParse(answer).success;
  return isGenuine ? { id: event.id, type: event.event_type, ...subjectOf(event) } : null;
}
