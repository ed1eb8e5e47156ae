import { html } from 'hono/html';
import type { Html } from '../htmlPage.ts';
import type { Words } from '../payments/words.ts';

const FIELDS = ['cardNumber', 'expiry', 'cvv'] as const;
type Field = (typeof FIELDS)[number];
export type Card = Record<Field, string>;

const DECLINED_NUMBER = '4000000000000002';
const digitsOf = (cardNumber: string): string => cardNumber.replace(/[\s-]/g, '');

function passesLuhn(digits: string): boolean {
  const weighed = [...digits].reverse().map((digit, index) => Number(digit) * (1 + (index % 2)));
  return weighed.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

const isValid: Record<Field, (typed: string) => boolean> = {
  cardNumber: (typed) => /^\d{13,19}$/.test(digitsOf(typed)) && passesLuhn(digitsOf(typed)),
  expiry: (typed) => {
    // A phone's number pad has no slash.
    const [, month, year] = /^(0?[1-9]|1[0-2])\s*\/?\s*(\d{2})$/.exec(typed) ?? [];
    return Date.UTC(2000 + Number(year), Number(month)) > Date.now();
  },
  cvv: (typed) => /^\d{3,4}$/.test(typed),
};

export function readCard(form: URLSearchParams): Card {
  const typed = (field: Field): string => form.get(field)?.trim() ?? '';
  return { cardNumber: typed('cardNumber'), expiry: typed('expiry'), cvv: typed('cvv') };
}

export const faultsOf = (card: Card): Field[] => FIELDS.filter((field) => !isValid[field](card[field]));
export const isDeclined = (card: Card): boolean => digitsOf(card.cardNumber) === DECLINED_NUMBER;

/** With a `card`, shows what was typed and what is wrong with it. */
export function cardFields(words: Words, card?: Card): Html {
  const faults = card ? faultsOf(card) : [];
  // Autofill is off so that no browser offers a real card to a test page.
  const input = (field: Field, maxLength: number, placeholder: string): Html =>
    html`<div>
      <label for="${field}">${words[field]}</label>
      <input
        id="${field}"
        name="${field}"
        value="${card?.[field]}"
        maxlength="${maxLength}"
        placeholder="${placeholder}"
        inputmode="numeric"
        autocomplete="off"
        required
        ${faults.includes(field) && html`aria-invalid="true" aria-describedby="${field}-error"`}
        ${faults[0] === field && 'autofocus'}
      />
      ${faults.includes(field) && html`<p class="error" id="${field}-error">${words[`${field}Error`]}</p>`}
    </div>`;
  return html`<h2>${words.card}</h2>
    <small>${words.cardHint}</small>
    ${input('cardNumber', 23, '')}
    <div class="pair">${input('expiry', 7, 'MM/YY')} ${input('cvv', 4, '')}</div>`;
}
