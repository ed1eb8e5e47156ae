import { METHOD_LIMITS, OXXO_MAX_AMOUNT } from '@arbolitos/domain/donations/methods.ts';
import { MAX_ONLINE_AMOUNT } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';
import { monthlyPresetsOf, type Prices } from '@arbolitos/domain/prices.ts';
import { z } from 'zod';
import { checkSchema } from './checkSchema.ts';
import type { YamlFile } from './parseYaml.ts';
import { plainFields } from './plainFields.ts';

const { list, matching, object, plain } = plainFields;

export const PRICES_FILE = 'organization.yml';

/** One tree must be payable in every way. */
const LOWEST = Math.max(...Object.values(METHOD_LIMITS).map(({ min }) => min));
const HIGHEST = OXXO_MAX_AMOUNT;
/** They stand in one row with "Other", also on a phone. */
const MOST_PRESETS = 3;

const short = (centavos: number): string => formatMxn(centavos, { short: true });

function adviceOn(parsed: ReturnType<typeof parseAmount>): string | undefined {
  if ('problem' in parsed) {
    return parsed.problem === 'wholePesos'
      ? 'Write whole pesos, with no centavos.'
      : 'Write an amount in Mexican pesos, like $40.';
  }
  if (parsed.centavos < LOWEST)
    return `Write at least ${short(LOWEST)}: a card cannot be charged less, so nobody could give one tree.`;
  if (parsed.centavos > HIGHEST)
    return `Write at most ${short(HIGHEST)}: OXXO takes no more, so nobody could pay there for one tree.`;
  return undefined;
}

const price = plain.transform((typed, context) => {
  const parsed = parseAmount(typed);
  const advice = adviceOn(parsed);
  if (advice) context.addIssue(advice);
  return 'centavos' in parsed ? parsed.centavos : z.NEVER;
});

const monthlyTrees = list(
  matching(
    /^[1-9]\d{0,2}$/,
    'Write a number of trees from 1 to 999. The site works out the amount.',
  ).transform(Number),
)
  .max(MOST_PRESETS, `Write at most ${MOST_PRESETS} numbers: the form has room for no more.`)
  .refine((counts) => new Set(counts).size === counts.length, 'A number is written twice. Keep one.');

const pricesField = object({ tree: price, photo: price, monthlyTrees }).refine(
  (prices) => Math.max(...monthlyPresetsOf(prices)) <= MAX_ONLINE_AMOUNT,
  {
    path: ['monthlyTrees'],
    error: `One of these would cost more than ${short(MAX_ONLINE_AMOUNT)}, the most that is taken online.`,
    when: ({ issues }) => issues.length === 0,
  },
);

/** `organization` is the file that holds them. */
export function readPrices(organization: YamlFile): Prices {
  return checkSchema(z.object({ prices: pricesField }), organization).prices;
}
