import type Stripe from 'stripe';

export const STRIPE_LOCALES = { es: 'es-419', en: 'en' } as const;

/** The metadata key under which every object that we create names its donation. */
export const DONATION_KEY = 'donation_id';

export const idOf = (object: string | { id: string }): string =>
  typeof object === 'string' ? object : object.id;

export const instantOf = (seconds: number): string => new Date(seconds * 1000).toISOString();

export const all = <Item>(list: Stripe.ApiListPromise<Item>): Promise<Item[]> =>
  list.autoPagingToArray({ limit: 10_000 });

/** Narrows a field that was named in `expand`. */
export function expanded<Value extends object>(field: string | Value | null | undefined): Value | null {
  if (typeof field === 'string') throw new Error(`Stripe did not expand ${field}.`);
  return field ?? null;
}
