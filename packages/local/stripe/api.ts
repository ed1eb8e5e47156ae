import { DAY_MS } from '@arbolitos/domain/dates.ts';
import path from 'node:path';
import { Hono } from 'hono';
import type Stripe from 'stripe';
import { z } from 'zod';
import { randomKey } from '../payments/checkout.ts';
import { Shelf } from '../payments/Shelf.ts';
import type { Simulator } from '../payments/Simulator.ts';
import { balanceTransactions } from './balance.ts';
import { metadata, newSession, sessionParameters } from './newSession.ts';
import * as views from './objects.ts';
import { expand, expandable, listable, listOf, missing, readParameters, refuse } from './protocol.ts';

const EVENT_LIFETIME_MS = 30 * DAY_MS;

const customerParameters = z.strictObject({
  email: z.string().includes('@').max(512),
  name: z.string().max(256).optional(),
  preferred_locales: z.array(z.string()).optional(),
  metadata,
});

const portalParameters = z.strictObject({
  customer: z.string(),
  return_url: z.url(),
  locale: z.string().optional(),
  flow_data: z.looseObject({ type: z.literal('payment_method_update') }).optional(),
});

const customerCard = z.strictObject({
  invoice_settings: z.strictObject({ default_payment_method: z.string().startsWith('pm_') }),
});
const subscriptionCard = z.strictObject({ default_payment_method: z.string() });

const ofCharge = listable.extend({ charge: z.string() });
const ofType = listable.extend({ type: z.string(), created: z.strictObject({ gte: z.coerce.number() }) });
const byIntent = z.strictObject({ type: z.literal('payment_intent'), payment_intent: z.string() });

/** The calls that packages/server makes, under /v1. */
export function stripeApi(simulator: Simulator<views.SessionDetails>): Hono {
  const { baseUrl, checkouts, controls, webhooks } = simulator;
  const app = new Hono();
  const customers = new Shelf<{ id: string; createdAt: number; metadata?: object }>(
    path.join(simulator.folder, 'customers'),
  );

  const sessionOf = (id: string) => checkouts.get(id) ?? missing(id);
  const subscribed = () => checkouts.all().filter(({ subscription }) => subscription);
  const subscriberOf = (id: string) =>
    subscribed().find((each) => views.subscriptionId(each) === id) ?? missing(id);
  /** A payment's intent, charge and invoice differ in their prefix only. */
  const paymentsOf = (id: string) =>
    checkouts
      .all()
      .flatMap((session) =>
        session.payments
          .filter((each) => id.endsWith(`_${each.id}`))
          .map((payment) => ({ session, payment })),
      );

  function expansionOf(owner: Record<string, unknown>, key: string): object | undefined {
    if (key.endsWith('balance_transaction')) {
      const sessions = paymentsOf(String(owner.payment_intent)).map(({ session }) => session);
      return balanceTransactions(sessions).find(({ id }) => id === owner[key]);
    }
    const id = String(key === 'payments' || key === 'refunds' ? owner.id : owner[key]);
    if (key === 'subscription') return views.subscriptionView(subscriberOf(id));
    const [found] = paymentsOf(id);
    if (!found) return undefined;
    const { session, payment } = found;
    return {
      payment_intent: views.intentView(session, payment, baseUrl),
      latest_charge: views.chargeView(session, payment),
      invoice: views.invoiceView(session, payment),
      payments: { object: 'list', data: [views.invoicePaymentView(payment)], has_more: false },
      refunds: listOf(views.refundViews(payment), listable.parse({})),
    }[key];
  }

  function serveList<Parameters extends z.infer<typeof listable>>(
    route: string,
    schema: z.ZodType<Parameters>,
    itemsOf: (parameters: Parameters) => { id: string }[],
  ): void {
    app.get(route, async (context) => {
      const parameters = await readParameters(context, schema);
      return Response.json(expand(listOf(itemsOf(parameters), parameters), parameters.expand, expansionOf));
    });
  }

  app.post('/customers', async (context) => {
    const parameters = await readParameters(context, customerParameters);
    const { id } = customers.put({
      id: `cus_${randomKey()}`,
      createdAt: Date.now(),
      metadata: parameters.metadata,
    });
    return Response.json({ id, object: 'customer', ...parameters });
  });
  app.get('/customers/:id', ({ req }) => {
    const { id, metadata = {} } = customers.get(req.param('id')) ?? missing(req.param('id'));
    return Response.json({ id, object: 'customer', metadata });
  });
  app.get('/customers/:id/cash_balance', ({ req }) => {
    const session = checkouts.all().find((each) => views.customerId(each) === req.param('id'));
    return Response.json(views.cashBalanceView(session ?? missing(req.param('id'))));
  });
  app.post('/checkout/sessions', async (context) => {
    const parameters = await readParameters(context, sessionParameters);
    if (parameters.customer && !customers.get(parameters.customer)) missing(parameters.customer, 400);
    return Response.json(views.sessionView(checkouts.put(newSession(parameters)), baseUrl));
  });
  app.get('/checkout/sessions/:id', async (context) => {
    const { expand: paths } = await readParameters(context, expandable);
    const view = views.sessionView(sessionOf(context.req.param('id')), baseUrl);
    return Response.json(expand(view, paths, expansionOf));
  });
  app.post('/checkout/sessions/:id/expire', (context) => {
    const session = sessionOf(context.req.param('id'));
    if (session.state !== 'open') refuse(400, 'Only an open Checkout Session can be expired.');
    controls.expire(session.id);
    return Response.json(views.sessionView(session, baseUrl));
  });
  app.on(['GET', 'DELETE'], '/subscriptions/:id', (context) => {
    const session = subscriberOf(context.req.param('id'));
    if (context.req.method === 'DELETE') {
      if (session.subscription === 'ended') missing(context.req.param('id'));
      controls.endSubscription(session.id);
    }
    return Response.json(views.subscriptionView(session));
  });
  app.post('/subscriptions/:id', async (context) => {
    const { default_payment_method: card } = await readParameters(context, subscriptionCard);
    const session = subscriberOf(context.req.param('id'));
    session.details.usesCustomersCard = card === '';
    return Response.json(views.subscriptionView(checkouts.put(session)));
  });
  app.post('/customers/:id', async (context) => {
    const id = context.req.param('id');
    if (!subscribed().some((each) => views.customerId(each) === id)) missing(id);
    return Response.json({ id, object: 'customer', ...(await readParameters(context, customerCard)) });
  });
  app.post('/billing_portal/sessions', async (context) => {
    const { customer, return_url } = await readParameters(context, portalParameters);
    const { id } = subscribed().find((each) => views.customerId(each) === customer) ?? missing(customer, 400);
    const url = `${baseUrl}/portal/${id}?${new URLSearchParams({ return_url })}`;
    return Response.json({ id: `bps_${randomKey()}`, object: 'billing_portal.session', url });
  });

  serveList('/invoices', listable.extend({ subscription: z.string() }), ({ subscription }) => {
    const session = subscriberOf(subscription);
    return session.payments.map((payment) => views.invoiceView(session, payment));
  });
  serveList('/invoice_payments', listable.extend({ payment: byIntent }), ({ payment: { payment_intent } }) =>
    paymentsOf(payment_intent)
      .filter(({ session }) => session.monthly)
      .map(({ payment }) => views.invoicePaymentView(payment)),
  );
  serveList('/charges', listable.extend({ customer: z.string() }), ({ customer }) =>
    checkouts
      .all()
      .filter((session) => views.customerId(session) === customer)
      .flatMap((session) => session.payments.map((payment) => views.chargeView(session, payment))),
  );
  serveList('/refunds', ofCharge, ({ charge }) =>
    paymentsOf(charge).flatMap(({ payment }) => views.refundViews(payment)),
  );
  serveList('/disputes', ofCharge, ({ charge }) =>
    paymentsOf(charge).flatMap(({ payment }) => views.disputeViews(payment)),
  );
  serveList('/events', ofType, ({ type, created }) =>
    webhooks.sent
      .all()
      .filter((sent) => sent.type === type && sent.createdAt > Date.now() - EVENT_LIFETIME_MS)
      .map(({ body }) => JSON.parse(body) as Stripe.Event)
      .filter((event) => event.created >= created.gte),
  );
  return app.all('*', ({ req }) => refuse(404, `Unrecognized request URL (${req.method}: ${req.path}).`));
}
