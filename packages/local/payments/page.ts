import type { Language } from '@arbolitos/domain/language.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { html } from 'hono/html';
import { htmlPage, type Html } from '../htmlPage.ts';
import type { Checkout } from './checkout.ts';
import { WORDS } from './words.ts';

const BRANDS = { stripe: 'Stripe', paypal: 'PayPal' };

// Deliberately unlike the site and unlike the providers: nobody should take it for either.
const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; background: #f1f3f7; color: #1b2333; font: 1rem/1.5 system-ui, sans-serif }
  header { padding: .6rem 1rem; background: #ffe08a; border-bottom: 3px dashed #1b2333; text-align: center }
  header strong { display: block }
  main { max-width: 30rem; margin: auto; padding: 1.25rem 1rem 3rem; overflow-wrap: anywhere }
  h1 { margin: 0 0 1rem; font-size: 1.4rem } h2 { margin: 0; font-size: 1.1rem } p { margin: 0 }
  .box { display: grid; gap: .75rem; margin-bottom: 1rem; padding: 1rem; background: #fff;
    border: 1px solid #d5dae5; border-radius: .75rem }
  form, ul { display: grid; gap: .75rem; margin: 0; padding: 0; list-style: none }
  .pair { display: grid; grid-template-columns: 1fr 1fr; gap: .75rem }
  .row { display: flex; gap: .75rem; align-items: center; justify-content: space-between }
  .row button { flex: none } .amount { font-size: 1.75rem; font-weight: 700 }
  small { color: #515c72; font-size: .875rem; font-weight: 400 } label { display: block; font-weight: 600 }
  input, button { min-height: 2.75rem; padding: .5rem .75rem; border: 1px solid #6b7690; border-radius: .5rem; font: inherit }
  input { width: 100% } button { background: #fff; color: inherit; font-weight: 600; cursor: pointer }
  button.main { background: #2b3fa0; border-color: #2b3fa0; color: #fff }
  a { display: inline-block; padding: .6rem 0; color: #2b3fa0 } nav { display: grid; justify-items: center }
  :focus-visible { outline: 3px solid #2b3fa0; outline-offset: 2px }
  input + .error { margin-top: .4rem; font-size: .875rem } .error { color: #a4161a; font-weight: 600 } [aria-invalid='true'] { border: 2px solid #a4161a }`;

export function page(provider: keyof typeof BRANDS, language: Language, title: string, body: Html): Html {
  const words = WORDS[language];
  const brand = `${words.simulator} ${BRANDS[provider]}`;
  return htmlPage(
    language,
    `${title} · ${brand}`,
    STYLE,
    html`<header><strong>${brand}</strong> ${words.notice}</header>
      <main>
        <h1>${title}</h1>
        ${body}
      </main>`,
  );
}

export function summary({ language, description, centavos, monthly }: Checkout): Html {
  return html`<div class="box">
    <p>${description}</p>
    <p class="amount">${formatMxn(centavos)} ${monthly && html`<small>${WORDS[language].monthly}</small>`}</p>
  </div>`;
}

export function alert(message: string | false): Html {
  return html`${message && html`<p class="box error" role="alert">${message}</p>`}`;
}

export function button(action: string, label: string, look: 'main' | 'plain' = 'plain'): Html {
  return html`<button class="${look}" name="action" value="${action}">${label}</button>`;
}
