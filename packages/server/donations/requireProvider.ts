import type { Dependencies } from '../core/dependencies.ts';
import { createProviders } from '../providers/createProviders.ts';
import type { PaymentProvider } from '../providers/types.ts';
import type { DonationRow } from './answers.ts';
import { refusal } from './refusal.ts';

/** Importing this brings Stripe's package into a function. */
export function requireProvider({ env }: Dependencies, method: DonationRow['method']): PaymentProvider {
  const provider = method === 'stripe' || method === 'paypal' ? createProviders(env)[method] : undefined;
  if (!provider) throw refusal('method_unavailable');
  return provider;
}
