import type { z } from 'zod';
import { readEnvironment, type Environment } from '../core/configuration.ts';
import { createPayPal } from './paypal/createPayPal.ts';
import { createStripe } from './stripe/createStripe.ts';
import type { Providers } from './types.ts';
import { paypalVariables, stripeVariables } from './variables.ts';

/** A provider that is half configured is left out too, so that it cannot take the other down with it. */
function configured<Schema extends z.ZodObject, Provider>(
  env: Environment,
  schema: Schema,
  create: (variables: z.output<Schema>) => Provider,
): Provider | undefined {
  if (!Object.keys(schema.shape).some((name) => env[name])) return undefined;
  try {
    return create(readEnvironment(env, schema));
  } catch (error) {
    console.error('A payment method is not offered.', error);
    return undefined;
  }
}

// Kept between requests, so that PayPal's access token is.
const byEnvironment = new WeakMap<Environment, Providers>();

/** No address has a default: a real provider is reached only where the environment names it. */
export function createProviders(env: Environment): Providers {
  const known = byEnvironment.get(env);
  if (known) return known;
  const stripe = configured(env, stripeVariables, createStripe);
  const paypal = configured(env, paypalVariables, createPayPal);
  const providers = { ...(stripe && { stripe }), ...(paypal && { paypal }) };
  byEnvironment.set(env, providers);
  return providers;
}
