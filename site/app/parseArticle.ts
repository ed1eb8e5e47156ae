import type { RichText } from '@arbolitos/domain/content/richText.ts';
import { fillPrices } from '@arbolitos/domain/fillPrices.ts';
import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';

export function parseArticle(markdown: string, prices: TreePrices): RichText {
  return parseMarkdown(fillPrices(markdown, () => prices));
}
