import { donationMailWords } from '@arbolitos/content-loader/generated/words/donationMail.ts';
import { presentMailWords } from '@arbolitos/content-loader/generated/words/presentMail.ts';
import { counted } from '../documents/counted.ts';
import type { CheckoutRequest } from './types.ts';

/** What the donor reads on the provider's page. */
export function describeGift({ kind, treeCount, language, isPresent }: CheckoutRequest): string {
  const words = isPresent ? presentMailWords[language].checkout : donationMailWords[language].checkout[kind];
  return typeof words === 'string' ? words : counted(words, treeCount);
}
