import Stripe from 'stripe';
import type { z } from 'zod';
import { ATTEMPT_TIMEOUT_MS, withinDeadline } from '../deadline.ts';
import type { PaymentProvider } from '../types.ts';
import type { stripeVariables } from '../variables.ts';
import { openPortal } from './openPortal.ts';
import { payoutReader } from './payoutReader.ts';
import { readState } from './readState.ts';
import { startCheckout } from './startCheckout.ts';
import { verifyEvent } from './verifyEvent.ts';

function connect(apiUrl: string, secretKey: string): Stripe {
  // The SDK's own host option cannot carry a path, which a stand-in's address has.
  const fetchAtApiUrl: typeof fetch = (address, init) => {
    const { pathname, search } = new URL(String(address));
    return fetch(apiUrl + pathname + search, init);
  };
  return new Stripe(secretKey, {
    httpClient: Stripe.createFetchHttpClient(fetchAtApiUrl),
    timeout: ATTEMPT_TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** Stripe refuses to end a thing twice, and says so with no code of its own. */
async function endOnce(end: Promise<unknown>, hasEnded: () => Promise<boolean>): Promise<void> {
  try {
    await end;
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeInvalidRequestError && (await hasEnded()))) throw error;
  }
}

export function createStripe(variables: z.output<typeof stripeVariables>): PaymentProvider {
  const stripe = connect(variables.STRIPE_API_URL, variables.STRIPE_SECRET_KEY);
  const { checkout, subscriptions } = stripe;

  return {
    startCheckout: (request) => withinDeadline(startCheckout(stripe, request)),
    readState: (reference) => withinDeadline(readState(stripe, reference)),
    verifyEvent: (rawBody, headers) => verifyEvent(stripe, variables.STRIPE_WEBHOOK_SECRET, rawBody, headers),

    expireCheckout: ({ checkoutId: id }) =>
      withinDeadline(
        endOnce(
          checkout.sessions.expire(id),
          async () => (await checkout.sessions.retrieve(id)).status !== 'open',
        ),
      ),

    cancelSubscription: (id) =>
      withinDeadline(
        endOnce(
          subscriptions.cancel(id),
          async () => (await subscriptions.retrieve(id)).status === 'canceled',
        ),
      ),

    changeCardUrl: (id, options) => withinDeadline(openPortal(stripe, id, options)),
    payouts: payoutReader(stripe),
  };
}
