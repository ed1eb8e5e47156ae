import type { ProviderName } from '@arbolitos/domain/donations/kinds.ts';
import { z } from 'zod';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { HttpError, json, readText } from '../core/http.ts';
import { readPayout } from '../payouts/readPayouts.ts';
import type { ProviderEvent } from '../providers/types.ts';
import type { DonationRow } from './answers.ts';
import { findDonation, findRows } from './donationRow.ts';
import { requireProvider } from './requireProvider.ts';
import { synchronize } from './synchronize.ts';

/** Above the limit for visitors: the size of an event is not ours to choose. */
const EVENT_MAX_BYTES = 512 * 1024;

async function donationOf(
  dependencies: Dependencies,
  method: ProviderName,
  { donationId, checkoutId, paymentId }: ProviderEvent,
): Promise<DonationRow | undefined> {
  // The same account may take other payments, whose references are not our IDs.
  if (z.guid().safeParse(donationId).success) return findDonation(dependencies, { method, id: donationId });
  const byCheckout = checkoutId && (await findDonation(dependencies, { method, checkout_id: checkoutId }));
  if (byCheckout) return byCheckout;
  if (!paymentId) return undefined;

  // A refund that overtakes its payment finds nothing here. It is read along with the payment.
  const [payment] = await findRows(dependencies, 'payments', {
    provider: method,
    provider_payment_id: paymentId,
  });
  return payment && findDonation(dependencies, { id: payment.donation_id });
}

/** Any failure answers 5xx, so that the provider sends the event again. */
function webhookOf(method: ProviderName): Handler {
  return async (request, dependencies) => {
    const body = await readText(request, EVENT_MAX_BYTES);
    const provider = requireProvider(dependencies, method);
    const event = await provider.verifyEvent(body, request.headers);
    if (!event) throw new HttpError(400, 'bad_signature');
    if (event.payoutId && provider.payouts) await readPayout(dependencies, provider.payouts, event.payoutId);

    const donation = await donationOf(dependencies, method, event);
    if (donation) await synchronize(dependencies, donation, { event });
    else if (z.guid().safeParse(event.donationId).success) {
      // As after restoring a backup that is older than the gift.
      console.error(
        `${method} event ${event.id} (${event.type}) is for the unknown donation ${event.donationId}`,
      );
    }
    return json({ received: true });
  };
}

export const stripeWebhook = webhookOf('stripe');
export const paypalWebhook = webhookOf('paypal');
