import { formatMxn } from '@arbolitos/domain/money.ts';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { z } from 'zod';
import type { Html } from '../htmlPage.ts';
import { Refusal } from '../payments/checkout.ts';
import { browserLanguage } from '../payments/dashboard.ts';
import { alert, button, page } from '../payments/page.ts';
import { WORDS } from '../payments/words.ts';
import { payoutView } from './payoutObjects.ts';
import { netOf, type Payouts } from './Payouts.ts';
import { listable, listOf, missing, readParameters, refuse } from './protocol.ts';

const LISTED = 100;

const since = listable.extend({ created: z.strictObject({ gte: z.coerce.number() }).optional() });
const ofPayout = listable.extend({ payout: z.string() });

/** The calls that packages/server makes, under /v1. */
export function payoutApi(payouts: Payouts): Hono {
  const { stored } = payouts;
  return new Hono()
    .get('/payouts', async (context) => {
      const parameters = await readParameters(context, since);
      const views = stored.all().map(payoutView);
      const first = parameters.created?.gte ?? 0;
      return Response.json(
        listOf(
          views.filter(({ created }) => created >= first),
          parameters,
        ),
      );
    })
    .get('/payouts/:id', ({ req }) =>
      Response.json(payoutView(stored.get(req.param('id')) ?? missing(req.param('id')))),
    )
    .get('/balance_transactions', async (context) => {
      const parameters = await readParameters(context, ofPayout);
      const payout = stored.get(parameters.payout) ?? missing(parameters.payout, 400);
      if (!payout.isAutomatic) refuse(400, 'Only the transactions of an automatic payout can be listed.');
      return Response.json(
        listOf(payout.status === 'pending' ? [] : payouts.transactionsOf(payout), parameters),
      );
    });
}

/** The page on which one pays the balance out. */
export function payoutPages(payouts: Payouts): Hono {
  const { controls, stored, simulator } = payouts;

  function payoutsPage(context: Context, wasRefused = false): Html {
    const language = browserLanguage(context);
    const words = WORDS[language];
    const balance = payouts.balance();
    const body = html`${alert(wasRefused && words.payoutRefused)}
      <form class="box" method="post">
        <h2>${words.stripeBalance}</h2>
        <p class="amount">${formatMxn(netOf(balance))}</p>
        ${balance.length > 0 && button('payOut', words.payOut, 'main')}
        ${netOf(balance) > 0 && button('payOutByHand', words.payOutByHand)}
        ${button('addCharge', words.addCharge)} ${button('addFee', words.addFee)}
      </form>
      ${stored
        .all()
        .slice(-LISTED)
        .reverse()
        .map(
          ({ id, centavos, status }) =>
            html`<form class="box" method="post">
              <input type="hidden" name="payout" value="${id}" />
              <h2>${formatMxn(centavos)}: ${words[status]}</h2>
              <small>${id}</small>
              ${status !== 'failed' && button('failPayout', words.failPayout)}
            </form>`,
        )}
      <nav><a href="${simulator.baseUrl}">${words.all}</a></nav>`;
    return page('stripe', language, words.payouts, body);
  }

  return new Hono()
    .get('/payouts', (context) => context.html(payoutsPage(context)))
    .post('/payouts', async (context) => {
      const form = new URLSearchParams(await context.req.text());
      const actions = new Map<string | null, () => unknown>([
        ['payOut', () => controls.payOut()],
        ['payOutByHand', () => controls.payOutByHand(netOf(payouts.balance()))],
        ['addCharge', () => controls.addToBalance('charge', 50_000)],
        ['addFee', () => controls.addToBalance('fee', 1_160)],
        ['failPayout', () => controls.failPayout(form.get('payout') ?? '')],
      ]);
      try {
        actions.get(form.get('action'))?.();
      } catch (error) {
        if (error instanceof Refusal) return context.html(payoutsPage(context, true), 409);
        throw error;
      }
      await simulator.webhooks.idle();
      return context.redirect(`${simulator.baseUrl}/payouts`, 303);
    });
}
