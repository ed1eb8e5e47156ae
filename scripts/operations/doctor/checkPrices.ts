import { formatMxn } from '@arbolitos/domain/money.ts';
import { FIRST_PRICES, type TreePrices } from '@arbolitos/domain/prices.ts';
import type { FunctionsHealth } from '@arbolitos/server/health/health.ts';
import { DEPLOY_FUNCTIONS, readContent } from './content.ts';
import { look, type Check } from './deployment.ts';

const describe = ({ tree, photo }: TreePrices): string =>
  [tree, photo].map((price) => formatMxn(price, { short: true })).join(' and ');

/** Whether the functions were deployed again after a change of price. */
export const checkPrices =
  (contentDir?: string): Check =>
  async ({ apiUrl, secretKey }) => {
    const wanted = readContent(contentDir, (folder) => folder.prices());
    const response = await look(`${apiUrl}/functions/v1/health`, secretKey);
    if (!wanted || !response?.ok) return [];
    const { prices = FIRST_PRICES } = (await response.json()) as FunctionsHealth;
    if (describe(prices) === describe(wanted)) return [];
    const problem = `The functions charge ${describe(prices)}, and the content says ${describe(wanted)}.`;
    return [{ problem, mend: DEPLOY_FUNCTIONS }];
  };
