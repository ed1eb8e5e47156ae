import { formatMxn } from './money.ts';
import type { TreePrices } from './prices.ts';

/** `{{treePrice}}`, `{{photoPrice}}`, or the price of several trees: `{{treePrice x 10}}`. */
const PLACEHOLDER = /\{\{\s*(tree|photo) ?price(?:\s*[x×*]\s*([1-9]\d{0,4}))?\s*\}\}/gi;
/** `{{$35}}` is an amount that only looks like a price. */
export const KEPT_AMOUNT = /\{\{\s*((?:MXN?\s?)?[$\d][^{}]*?)\s*\}\}/gi;

/** Writes the prices into a text. `pricesNow` is called only if the text asks for one. */
export function fillPrices(text: string, pricesNow: () => TreePrices): string {
  return text.replace(KEPT_AMOUNT, '$1').replace(PLACEHOLDER, (_, kind: string, times = '1') => {
    const price = pricesNow()[kind.toLowerCase() === 'photo' ? 'photo' : 'tree'];
    return formatMxn(price * Number(times), { short: true });
  });
}
