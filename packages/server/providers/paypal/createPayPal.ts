import type { z } from 'zod';
import { withinDeadline } from '../deadline.ts';
import type { PayPalProvider, ProviderState, ReadOptions } from '../types.ts';
import type { paypalVariables } from '../variables.ts';
import { PayPalApi, PayPalError } from './PayPalApi.ts';
import { readOrder } from './readOrder.ts';
import { readSubscription } from './readSubscription.ts';
import { startCheckout } from './startCheckout.ts';
import { verifyEvent } from './verifyEvent.ts';

async function cancelSubscription(api: PayPalApi, id: string, reason: string): Promise<void> {
  try {
    await api.post(`/v1/billing/subscriptions/${encodeURIComponent(id)}/cancel`, { reason });
  } catch (error) {
    if (!(error instanceof PayPalError && error.issue === 'SUBSCRIPTION_STATUS_INVALID')) throw error;
  }
}

/** PayPal would retry a first month that failed, by when the donor has been asked to subscribe again. */
async function readMonthly(api: PayPalApi, id: string, options: ReadOptions): Promise<ProviderState> {
  const state = await readSubscription(api, id, options);
  if (state.checkout !== 'failed' || state.subscription?.status === 'cancelled') return state;
  await cancelSubscription(api, id, 'The first payment was declined');
  return readSubscription(api, id, options);
}

export function createPayPal(variables: z.output<typeof paypalVariables>): PayPalProvider {
  const { PAYPAL_SITE_URL: siteUrl, PAYPAL_CLIENT_ID: clientId } = variables;
  const api = new PayPalApi(variables.PAYPAL_API_URL, clientId, variables.PAYPAL_CLIENT_SECRET);
  const sdkQuery = new URLSearchParams({
    'client-id': clientId,
    components: 'buttons',
    currency: 'MXN',
    'disable-funding': 'venmo',
  });

  return {
    button: { clientId, sdkUrl: `${siteUrl}/sdk/js?${sdkQuery}` },
    startCheckout: (request) => withinDeadline(startCheckout(api, variables.PAYPAL_PLAN_ID, request)),
    // PayPal cannot withdraw what awaits approval. An order moves no money unless we capture it.
    expireCheckout: () => Promise.resolve(),
    verifyEvent: (rawBody, headers) => verifyEvent(api, variables.PAYPAL_WEBHOOK_ID, rawBody, headers),
    readState: ({ checkoutId, monthly }, options) =>
      withinDeadline(
        monthly ? readMonthly(api, checkoutId, options) : readOrder(api, checkoutId, options.capture),
      ),
    cancelSubscription: (id) => withinDeadline(cancelSubscription(api, id, 'Cancelled through the site')),
    changeCardUrl: (id) => Promise.resolve(`${siteUrl}/myaccount/autopay/connect/${encodeURIComponent(id)}`),
  };
}
