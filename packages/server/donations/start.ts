import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { prices } from '@arbolitos/content-loader/generated/prices.ts';
import type { NewRow } from '@arbolitos/domain/database.ts';
import { digestOf } from '@arbolitos/domain/digest.ts';
import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { PAYMENT_METHODS } from '@arbolitos/domain/donations/kinds.ts';
import { METHOD_LIMITS, methodProblem } from '@arbolitos/domain/donations/methods.ts';
import { totalOf, treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import {
  UNPAID_CHECKOUTS_PER_EMAIL_PER_HOUR,
  UNPAID_CHECKOUTS_PER_HOUR,
  UNPAID_CHECKOUTS_PER_HOUR_SHARED,
  WRONG_GIFT_CODES_PER_HOUR,
  WRONG_GIFT_CODES_PER_HOUR_IN_ALL,
} from '@arbolitos/domain/limits.ts';
import { FIRST_PRICES, type TreePrices } from '@arbolitos/domain/prices.ts';
import * as z from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { readJson } from '../core/http.ts';
import { addressHeadersOf, limitReached, rateLimited } from '../core/rateLimit.ts';
import { createProviders } from '../providers/createProviders.ts';
import type { Action } from './action.ts';
import { startAnswer, type DonationRow } from './answers.ts';
import { startAttempt } from './attempts.ts';
import { requireProvider } from './requireProvider.ts';
import { withPresentAlone } from './present.ts';
import { refusal } from './refusal.ts';
import { startRequest } from './startRequest.ts';

const LIMITS = {
  unpaid: UNPAID_CHECKOUTS_PER_HOUR,
  unpaidShared: UNPAID_CHECKOUTS_PER_HOUR_SHARED,
  unpaidPerEmail: UNPAID_CHECKOUTS_PER_EMAIL_PER_HOUR,
  wrongCodes: WRONG_GIFT_CODES_PER_HOUR,
  wrongCodesInAll: WRONG_GIFT_CODES_PER_HOUR_IN_ALL,
};

const limitedAnswer = z.union([startAnswer, z.object({ reached: limitReached })]);

export const availableMethods: Action<'methods'> = (_request, { env }) => {
  const providers = createProviders(env);
  return Promise.resolve({
    methods: PAYMENT_METHODS.filter((method) => method === 'gift' || providers[method]),
    paypal: providers.paypal?.button ?? null,
    prices,
  });
};

const shownPricesOf = ({ shownPrice }: StartDonationRequest): TreePrices =>
  shownPrice ? { tree: shownPrice, photo: shownPrice } : FIRST_PRICES;

function checkMethod(dependencies: Dependencies, form: StartDonationRequest): void {
  const { method, pledge } = form;
  // A code that bought a code would be income twice, and would escape a refund.
  if (form.present && method === 'gift') throw refusal('method_unavailable');
  if (method !== 'gift') requireProvider(dependencies, method);
  const problem = methodProblem(method, pledge.kind, totalOf(pledge, shownPricesOf(form)));
  if (problem?.reason === 'notMonthly') throw refusal('method_unavailable');
  if (problem) throw refusal('amount_out_of_range', METHOD_LIMITS[method]);
}

const digestOfJson = (value: unknown): Promise<string> =>
  digestOf(new TextEncoder().encode(JSON.stringify(value)));

function giftAt(at: TreePrices, form: StartDonationRequest): NewRow<'donations'> {
  const { pledge, donor, listing } = form;
  return {
    kind: pledge.kind,
    method: form.method,
    amount: totalOf(pledge, at),
    tree_price: treePriceOf(pledge.kind, at),
    tree_names: pledge.kind === 'photo' ? pledge.treeNames : [],
    project_slug: form.projectSlug || null,
    dedication: form.dedication || null,
    email: donor.email,
    first_name: donor.firstName,
    last_name: donor.lastName,
    phone: donor.phone || null,
    public_name: listing?.publicName,
    donor_type: listing?.donorType,
  };
}

async function columnsOf(form: StartDonationRequest, code: string | null): Promise<NewRow<'donations'>> {
  const { language, forest, source, present } = form;
  // A checkout is made in one language and at one price. A gift code has paid already, so neither may make it pay again.
  const identity = code ? [giftAt(FIRST_PRICES, form), code] : [giftAt(shownPricesOf(form), form), language];
  return {
    ...giftAt(prices, form),
    utm_source: source?.source,
    utm_medium: source?.medium,
    utm_campaign: source?.campaign,
    referring_site: source?.site,
    language,
    wants_updates: form.wantsUpdates ?? false,
    idempotency_key: form.idempotencyKey,
    request_digest: await digestOfJson([...identity, ...[forest, present].filter(Boolean)]),
    is_present: !!present,
    notice_version: organization[language].privacyNoticeVersion,
  };
}

async function store(
  request: Request,
  dependencies: Dependencies,
  form: StartDonationRequest,
): Promise<DonationRow> {
  const code = form.method === 'gift' ? parseGiftCode(form.giftCode ?? '') : null;

  const columns = {
    ...(await columnsOf(form, code)),
    forest: form.forest,
    present: form.present && { ...form.present, photoPrice: prices.photo },
    asks_for_detour: form.asksForDetour,
    shown_price: treePriceOf(form.pledge.kind, shownPricesOf(form)),
    // A page that names no price cannot ask its donor again.
    takes_lower_price: !form.shownPrice,
  };
  const answer = await askSql(
    dependencies,
    'start_donation_within_limits',
    { form: columns, paying_code: code, headers: addressHeadersOf(request), limits: LIMITS },
    limitedAnswer,
  );
  if ('reached' in answer) throw rateLimited(answer.reached);
  if ('refusal' in answer) {
    const { refusal: reason, ...details } = answer;
    throw refusal(reason, reason === 'price_changed' ? { prices, ...details } : details);
  }
  return answer.donation;
}

export const startDonation: Action<'start'> = async (request, dependencies) => {
  const form = withPresentAlone(await readJson(request, startRequest));
  checkMethod(dependencies, form);
  return startAttempt(dependencies, form, () => store(request, dependencies, form));
};
