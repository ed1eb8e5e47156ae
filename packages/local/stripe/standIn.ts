import { createHmac } from 'node:crypto';
import type { StripeChannel } from '@arbolitos/domain/donations/kinds.ts';
import { Hono } from 'hono';
import { idempotency } from '../payments/apiMiddleware.ts';
import { complete, refuseUnless } from '../payments/checkout.ts';
import { controlRoutes } from '../payments/controlRoutes.ts';
import { dashboardRoutes } from '../payments/dashboard.ts';
import { Simulator } from '../payments/Simulator.ts';
import type { Webhooks } from '../payments/Webhooks.ts';
import type { StandIn, StandInOptions } from '../standInTypes.ts';
import { stripeApi } from './api.ts';
import { stripeEvents } from './events.ts';
import type { SessionDetails } from './objects.ts';
import { exitOf, offers, stripePages } from './pages.ts';
import { payoutApi, payoutPages } from './payoutRoutes.ts';
import { Payouts } from './Payouts.ts';
import { errorResponse, seconds } from './protocol.ts';
import { transferControls, type TransferControls } from './transfers.ts';
import { voucherPages } from './voucherPages.ts';

const SECRET_KEY = 'sk_test_standin';
const WEBHOOK_SECRET = 'whsec_standin';

export type StripeControls = Simulator<SessionDetails>['controls'] &
  Webhooks['controls'] &
  Payouts['controls'] &
  TransferControls & {
    /** Pays by card or takes a voucher. Gives the address at which the donor ends. */
    pay: (id: string, channel?: StripeChannel) => string;
    /** A declined card leaves the checkout open, and sends none of the events that we subscribe to. */
    decline: (id: string) => void;
  };

function sign(body: string): Record<string, string> {
  const time = seconds(Date.now());
  const signature = createHmac('sha256', WEBHOOK_SECRET).update(`${time}.${body}`).digest('hex');
  return { 'stripe-signature': `t=${time},v1=${signature}` };
}

export function createStripeStandIn(options: StandInOptions): StandIn {
  const simulator = new Simulator(options, {
    name: 'stripe',
    checkoutLifetimeHours: 24,
    sign,
    eventsOf: stripeEvents,
    outageAnswer: { error: { type: 'api_error', message: 'A simulated outage.' } },
  });

  const payouts = new Payouts(simulator);

  const controls: StripeControls = {
    ...simulator.controls,
    ...simulator.webhooks.controls,
    ...payouts.controls,
    ...transferControls(simulator),
    decline: (id) => void simulator.findOpen(id),
    pay: (id, channel = 'card') => {
      const session = simulator.findOpen(id);
      refuseUnless(offers(session, channel), `This checkout does not offer ${channel}.`);
      const payment = complete(session, channel, channel === 'card' ? 'paid' : 'pending', simulator.now());
      simulator.announce(session, { kind: 'completed', payment });
      return exitOf(session, simulator.baseUrl);
    },
  };

  const app = new Hono()
    .use(
      '/v1/*',
      async (context, next) => {
        simulator.expireAbandoned();
        const isKnown = context.req.header('authorization') === `Bearer ${SECRET_KEY}`;
        return isKnown ? next() : errorResponse(401, 'Invalid API Key provided.');
      },
      simulator.outage.middleware,
      idempotency(simulator.folder, {
        header: 'idempotency-key',
        lifetimeHours: 24,
        onMismatch: () =>
          errorResponse(400, 'This key was used with other parameters.', { type: 'idempotency_error' }),
      }),
    )
    .route('/v1', payoutApi(payouts))
    .route('/v1', stripeApi(simulator))
    .route('/', controlRoutes(controls, simulator.webhooks))
    .route('/', dashboardRoutes(simulator))
    .route('/', payoutPages(payouts))
    .route('/', voucherPages(simulator, controls))
    .route('/', stripePages(simulator, controls.pay));

  const env = {
    STRIPE_API_URL: simulator.baseUrl,
    STRIPE_SECRET_KEY: SECRET_KEY,
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
  };
  return { app, env };
}
