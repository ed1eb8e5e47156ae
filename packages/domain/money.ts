import { groupThousands } from './numbers.ts';

/** "1,000.00", the same in both languages. `short` drops ".00". */
export function formatAmount(cents: number, { short = false }: { short?: boolean } = {}): string {
  return groupThousands((cents / 100).toFixed(short && cents % 100 === 0 ? 0 : 2));
}

/** "$1,000.00 MXN". `short` is for price tags. */
export function formatMxn(centavos: number, options: { short?: boolean } = {}): string {
  return `$${formatAmount(centavos, options)} MXN`;
}

/** For what a provider or an invoice states, which may not be pesos: "1,000.00 USD". */
export function formatInCurrency(cents: number, currency: string): string {
  const code = currency.toUpperCase();
  return code === 'MXN' ? formatMxn(cents) : `${formatAmount(cents)} ${code}`;
}
