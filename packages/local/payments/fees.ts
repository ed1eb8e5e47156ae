import type { Method } from './checkout.ts';

interface Price {
  basisPoints: number;
  centavos: number;
}

/** Near the list prices in Mexico, before IVA. docs/providers.md has the same table. */
const PRICES: Record<Method | 'dispute', Price> = {
  card: { basisPoints: 360, centavos: 300 },
  oxxo: { basisPoints: 400, centavos: 300 },
  spei: { basisPoints: 0, centavos: 700 },
  paypal: { basisPoints: 395, centavos: 400 },
  dispute: { basisPoints: 0, centavos: 15_000 },
};
const IVA_PERCENT = 16;

export interface Fee {
  commission: number;
  iva: number;
  total: number;
}

function charge({ basisPoints, centavos }: Price, amount: number): Fee {
  const commission = Math.round((amount * basisPoints) / 10_000) + centavos;
  const iva = Math.round((commission * IVA_PERCENT) / 100);
  return { commission, iva, total: commission + iva };
}

export const feeOf = (what: keyof typeof PRICES, centavos: number): Fee => charge(PRICES[what], centavos);

/** PayPal gives back the percentage on what is refunded, and keeps the fixed part. */
export const returnedByPayPal = (refunded: number): number =>
  charge({ ...PRICES.paypal, centavos: 0 }, refunded).total;
