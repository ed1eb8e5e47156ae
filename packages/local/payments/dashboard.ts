import { TIME_ZONE } from '@arbolitos/domain/dates.ts';
import { LOCALES, type Language } from '@arbolitos/domain/language.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import type { Html } from '../htmlPage.ts';
import { Refusal, refundedCentavos, type Checkout, type Payment } from './checkout.ts';
import { alert, button, page, summary } from './page.ts';
import type { Simulator } from './Simulator.ts';
import { WORDS, type Words } from './words.ts';

const LISTED = 100;
const DISPUTE_WORDS = { open: 'disputeOpen', won: 'disputeWon', lost: 'disputeLost' } as const;

const buttons = (words: Words, ...actions: (keyof Words)[]): Html[] =>
  actions.map((action) => button(action, words[action]));

export function browserLanguage(context: Context): Language {
  return context.req.header('accept-language')?.startsWith('en') ? 'en' : 'es';
}

function stateOf({ subscription, payments, state }: Checkout): keyof Words {
  return subscription ?? payments[0]?.state ?? state;
}

function paymentForm(payment: Payment, index: number, words: Words): Html {
  const { state, method, dispute, refunds } = payment;
  const refunded = refundedCentavos(payment);
  const left = payment.centavos - refunded;
  const isKept = state === 'paid' && left > 0 && (!dispute || dispute === 'won');
  return html`<form class="box" method="post">
    <input type="hidden" name="payment" value="${index}" />
    <h2>${words.payment} ${index + 1}: ${words[state]}</h2>
    <small>${method.toUpperCase()} · ${words.voucherNumber} ${payment.id}</small>
    ${refunded > 0 && html`<p>${words.refunded}: ${formatMxn(refunded)}</p>`}
    ${dispute && html`<p>${words[DISPUTE_WORDS[dispute]]}</p>`}
    ${state === 'pending' && [button('settle', words.settle, 'main'), buttons(words, 'lapse')]}
    ${
      isKept &&
      method !== 'oxxo' &&
      html`<label>
          ${words.refundAmount}
          <input
            name="pesos"
            type="number"
            min="0.01"
            max="${left / 100}"
            step="0.01"
            value="${left / 100}"
          />
        </label>
        ${buttons(words, 'refund')}`
    }
    ${refunds.at(-1)?.failed === false && buttons(words, 'failRefund')}
    ${isKept && !dispute && ['card', 'paypal'].includes(method) && buttons(words, 'dispute')}
    ${dispute === 'open' && buttons(words, 'winDispute', 'loseDispute')}
  </form>`;
}

/** The index of a stand-in's checkouts, and for each the page on which one plays bank and merchant. */
export function dashboardRoutes<Details>(simulator: Simulator<Details>): Hono {
  const { baseUrl, controls, webhooks, provider } = simulator;

  function detailPage(checkout: Checkout, wasRefused = false): Html {
    const words = WORDS[checkout.language];
    const isRunning = checkout.subscription && checkout.subscription !== 'ended';
    const events = webhooks.sent.all().filter(({ checkoutId }) => checkoutId === checkout.id);
    const body = html`${alert(wasRefused && words.refused)} ${summary(checkout)}
      <form class="box" method="post">
        <h2>${words[stateOf(checkout)]}</h2>
        <small>${checkout.id}</small>
        ${
          checkout.state === 'open' &&
          html`<a href="${baseUrl}/pay/${checkout.id}">${words.goPay}</a> ${buttons(words, 'expire')}`
        }
        ${isRunning && buttons(words, 'renew', 'failRenewal', 'endSubscription')}
      </form>
      ${checkout.payments.map((payment, index) => paymentForm(payment, index, words))}
      ${
        events.length > 0 &&
        html`<form class="box" method="post">
          <h2>${words.webhooks}</h2>
          ${events.map(
            ({ id, type, answer }) =>
              html`<p class="row">
                <small id="${id}">${type} → ${answer ?? '…'}</small>
                <button name="resend" value="${id}" aria-describedby="${id}">${words.resend}</button>
              </p>`,
          )}
        </form>`
      }
      <nav><a href="${checkout.returnUrl}">${words.back}</a><a href="${baseUrl}">${words.all}</a></nav>`;
    return page(provider.name, checkout.language, words.detailTitle, body);
  }

  function act(id: string, form: URLSearchParams): unknown {
    const which = { payment: Number(form.get('payment')) };
    const actions = new Map<string, (id: string) => unknown>(
      Object.entries({
        expire: controls.expire,
        settle: controls.settle,
        lapse: controls.lapse,
        renew: controls.renew,
        failRenewal: controls.failRenewal,
        endSubscription: controls.endSubscription,
        refund: () =>
          controls.refund(id, { ...which, centavos: Math.round(Number(form.get('pesos')) * 100) }),
        failRefund: () => controls.failRefund(id, which),
        dispute: () => controls.dispute(id, which),
        winDispute: () => controls.closeDispute(id, 'won', which),
        loseDispute: () => controls.closeDispute(id, 'lost', which),
      }),
    );
    const action = actions.get(form.get('action') ?? '');
    return action ? action(id) : webhooks.controls.deliverWebhook(form.get('resend') ?? '');
  }

  return new Hono()
    .get('/', (context) => {
      const language = browserLanguage(context);
      const words = WORDS[language];
      const style = { dateStyle: 'medium', timeStyle: 'short', timeZone: TIME_ZONE } as const;
      const time = new Intl.DateTimeFormat(LOCALES[language], style);
      const items = controls
        .list()
        .slice(-LISTED)
        .reverse()
        .map(
          (checkout) =>
            html`<div class="box">
              <a href="${baseUrl}/checkouts/${checkout.id}">
                ${checkout.description} · ${formatMxn(checkout.centavos)}
              </a>
              <small>${words[stateOf(checkout)]} · ${time.format(checkout.createdAt)}</small>
            </div>`,
        );
      const body = html`${provider.name === 'stripe' && html`<nav><a href="${baseUrl}/payouts">${words.payouts}</a></nav>`}
      ${items.length > 0 ? items : html`<p>${words.empty}</p>`}`;
      return context.html(page(provider.name, language, words.indexTitle, body));
    })
    .use('/:page{checkouts|pay|portal|voucher}/:id', async (context, next) => {
      if (simulator.checkouts.get(context.req.param('id'))) return next();
      const language = browserLanguage(context);
      const link = html`<a href="${baseUrl}">${WORDS[language].all}</a>`;
      return context.html(page(provider.name, language, WORDS[language].notFound, link), 404);
    })
    .use('/pay/:id', async (context, next) => {
      const { id, state } = simulator.find(context.req.param('id'));
      return state === 'open' ? next() : context.redirect(`${baseUrl}/checkouts/${id}`, 303);
    })
    .get('/checkouts/:id', (context) => context.html(detailPage(simulator.find(context.req.param('id')))))
    .post('/checkouts/:id', async (context) => {
      const checkout = simulator.find(context.req.param('id'));
      try {
        await act(checkout.id, new URLSearchParams(await context.req.text()));
      } catch (error) {
        if (error instanceof Refusal) return context.html(detailPage(checkout, true), 409);
        throw error;
      }
      await webhooks.idle();
      return context.redirect(`${baseUrl}/checkouts/${checkout.id}`, 303);
    });
}
