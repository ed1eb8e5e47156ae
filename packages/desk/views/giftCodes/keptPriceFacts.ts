import type { TreePrices } from '@arbolitos/domain/prices.ts';
import { money, type Facts } from '../../kit/DeskPage/facts.ts';

/** What a code pays for a tree. Another backend may not say. */
export function keptPriceFacts(prices?: TreePrices): Facts {
  return prices ? { codeTreePrice: money(prices.tree), codePhotoPrice: money(prices.photo) } : {};
}
