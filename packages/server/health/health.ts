import { prices } from '@arbolitos/content-loader/generated/prices.ts';
import { retention } from '@arbolitos/content-loader/generated/retention.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { Retention } from '@arbolitos/domain/retention.ts';
import type { z } from 'zod';
import { callSql } from '../core/callSql.ts';
import { requireSecretKey } from '../core/caller.ts';
import { faultyVariables, type Environment } from '../core/configuration.ts';
import type { Handler } from '../core/dependencies.ts';
import { json } from '../core/http.ts';
import { addressHeadersOf } from '../core/rateLimit.ts';
import { bounceVariables, mailVariables } from '../mail/resend.ts';
import { paypalVariables, stripeVariables } from '../providers/variables.ts';
import { buildHookSetting, type BuildHookSetting } from '../builds/buildHook.ts';

export interface ServiceHealth {
  /** False when none of its variables is set. */
  isUsed: boolean;
  /** Variables that are missing or malformed. */
  faulty: string[];
  /** Variables that name a test account or a stand-in. */
  forTests: string[];
}

export interface FunctionsHealth {
  siteUrl: string;
  /** Those that the functions were deployed with. */
  prices?: TreePrices;
  retention?: Retention;
  services: Record<'Stripe' | 'PayPal' | 'Mail', ServiceHealth>;
  /** Variables that mail goes out without, and that are missing or malformed. */
  mailLacks?: string[];
  buildHook?: BuildHookSetting;
  /** This request's IP address as the limits see it. Null when they see none. */
  callerAddress?: string | null;
}

const LIVE_VALUES: Record<string, RegExp> = {
  STRIPE_API_URL: /^https:\/\/api\.stripe\.com\/*$/,
  STRIPE_SECRET_KEY: /^[rs]k_live_/,
  PAYPAL_API_URL: /^https:\/\/api(-m)?\.paypal\.com\/*$/,
  PAYPAL_SITE_URL: /^https:\/\/www\.paypal\.com\/*$/,
  RESEND_BASE_URL: /^https:\/\/api\.resend\.com\/*$/,
  MAIL_FROM: /@(?!(example\.org|resend\.dev)\b)/,
};

function healthOf(env: Environment, schema: z.ZodObject): ServiceHealth {
  const given = Object.keys(schema.shape).filter((name) => env[name]);
  return {
    isUsed: given.length > 0,
    faulty: faultyVariables(env, schema),
    forTests: given.filter((name) => LIVE_VALUES[name]?.test(env[name] ?? '') === false),
  };
}

/** What `npm run doctor` cannot see from outside: the functions' variables. It tells no secret's value. */
export const health: Handler = async (request, dependencies) => {
  requireSecretKey(request, dependencies);
  const { env, config } = dependencies;
  return json({
    siteUrl: config.siteUrl,
    prices,
    retention,
    services: {
      Stripe: healthOf(env, stripeVariables),
      PayPal: healthOf(env, paypalVariables),
      Mail: healthOf(env, mailVariables),
    },
    mailLacks: [...faultyVariables(env, bounceVariables), ...(env.MAIL_PER_DAY ? [] : ['MAIL_PER_DAY'])],
    buildHook: buildHookSetting(env),
    // A database that is down or behind must not hide the rest.
    callerAddress: await callSql(dependencies, 'caller_address', {
      headers: addressHeadersOf(request),
    }).catch(() => undefined),
  } satisfies FunctionsHealth);
};
