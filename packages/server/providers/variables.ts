import { z } from 'zod';
import { baseUrl } from '../core/configuration.ts';

export const stripeVariables = z.object({
  STRIPE_API_URL: baseUrl,
  STRIPE_SECRET_KEY: z.string(),
  STRIPE_WEBHOOK_SECRET: z.string(),
});

export const paypalVariables = z.object({
  PAYPAL_API_URL: baseUrl,
  PAYPAL_SITE_URL: baseUrl,
  PAYPAL_CLIENT_ID: z.string(),
  PAYPAL_CLIENT_SECRET: z.string(),
  PAYPAL_WEBHOOK_ID: z.string(),
  PAYPAL_PLAN_ID: z.string(),
});
