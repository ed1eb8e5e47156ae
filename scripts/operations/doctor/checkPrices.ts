import { ContentFolder } from '@arbolitos/content-loader/ContentFolder.ts';
import { DEFAULTS_DIR } from '@arbolitos/content-loader/generate.ts';
import { ContentError } from '@arbolitos/content-loader/problems.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { FIRST_PRICES, type TreePrices } from '@arbolitos/domain/prices.ts';
import type { FunctionsHealth } from '@arbolitos/server/health/health.ts';
import { join } from 'node:path';
import { ROOT } from '../environment.ts';
import { look, type Check } from './deployment.ts';

const describe = ({ tree, photo }: TreePrices): string =>
  [tree, photo].map((price) => formatMxn(price, { short: true })).join(' and ');

/** Undefined when they cannot be read, which the check of the content reports. */
function pricesIn(contentDir: string): TreePrices | undefined {
  try {
    return new ContentFolder(contentDir, new ContentFolder(DEFAULTS_DIR)).prices();
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

/** Whether the functions were deployed again after a change of price. */
export const checkPrices =
  (contentDir = join(ROOT, 'content')): Check =>
  async ({ apiUrl, secretKey }) => {
    const wanted = pricesIn(contentDir);
    const response = await look(`${apiUrl}/functions/v1/health`, secretKey);
    if (!wanted || !response?.ok) return [];
    const { prices = FIRST_PRICES } = (await response.json()) as FunctionsHealth;
    if (describe(prices) === describe(wanted)) return [];
    const problem = `The functions charge ${describe(prices)}, and the content says ${describe(wanted)}.`;
    return [{ problem, mend: 'Run `npm run content` and `supabase functions deploy --use-api`.' }];
  };
