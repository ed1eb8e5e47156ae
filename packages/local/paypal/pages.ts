import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Hono } from 'hono';
import { html, raw } from 'hono/html';
import type { Html } from '../htmlPage.ts';
import { button, page, summary } from '../payments/page.ts';
import type { Simulator } from '../payments/Simulator.ts';
import { WORDS } from '../payments/words.ts';
import { approve } from './charge.ts';
import type { Agreement, PayPalDetails } from './objects.ts';
import { CLIENT_ID } from './protocol.ts';

function approvalPage(agreement: Agreement): Html {
  const words = WORDS[agreement.language];
  const body = html`${summary(agreement)}
    <form method="post">
      <div class="box">${button('completed', words.approve, 'main')} ${button('cancel', words.cancel)}</div>
      <div class="box">
        <h2>${words.otherOutcomes}</h2>
        ${button('pending', words.approvePending)} ${button('declined', words.approveDeclined)}
      </div>
    </form>`;
  return page('paypal', agreement.language, words.payTitle, body);
}

/** Tells the embedded button, which then closes this window. */
function closingPage({ language }: Agreement, decision: 'approved' | 'cancelled'): Html {
  const script = raw(`<script>opener?.postMessage('${decision}', '*')</script>`);
  return page('paypal', language, WORDS[language].closing, html`${script}`);
}

export function paypalPages(simulator: Simulator<PayPalDetails>): Hono {
  const { baseUrl } = simulator;
  const sdk = readFileSync(path.join(__dirname, 'sdk.js'), 'utf8');

  return new Hono()
    .get('/sdk/js', (context) => {
      if (context.req.query('client-id') !== CLIENT_ID) return context.text('client-id not recognized', 400);
      const headers = {
        'content-type': 'text/javascript; charset=utf-8',
        'access-control-allow-origin': '*',
      };
      return context.body(sdk, 200, headers);
    })
    .get('/pay/:id', (context) => context.html(approvalPage(simulator.find(context.req.param('id')))))
    .post('/pay/:id', async (context) => {
      const agreement = simulator.find(context.req.param('id'));
      const action = new URLSearchParams(await context.req.text()).get('action');
      const outcome = (['completed', 'pending', 'declined'] as const).find((each) => each === action);
      const nextUrl = outcome ? approve(simulator, agreement.id, outcome) : agreement.cancelUrl;
      if (context.req.query('popup') === undefined) return context.redirect(nextUrl, 303);
      return context.html(closingPage(agreement, outcome ? 'approved' : 'cancelled'));
    })
    .get('/myaccount/autopay/connect/:id', (context) =>
      context.redirect(`${baseUrl}/checkouts/${encodeURIComponent(context.req.param('id'))}`),
    );
}
