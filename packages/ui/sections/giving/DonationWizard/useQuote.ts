import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { pledgeOf, type DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import type { Prices, TreePrices } from '@arbolitos/domain/prices.ts';
import { useState } from 'react';
import { usePrices } from '../../../provider/usePrices.ts';

interface Quote {
  /** For any gift that is not paid with a code. */
  today: Prices;
  pricesOf: (draft: DonationDraft) => Prices;
  /** Whether this draft's prices come from the server. */
  isQuoted: (draft: DonationDraft) => boolean;
  /** Keeps the prices that the server has named: those of a gift code, or else today's. */
  take: (prices: TreePrices, giftCode?: string) => void;
}

const TODAY = '';

const codeOf = (draft: DonationDraft): string =>
  (draft.method === 'gift' && pledgeOf(draft).kind !== 'monthly' && parseGiftCode(draft.giftCode)) || TODAY;

/** The page's prices, until the server says that others hold. */
export function useQuote(): Quote {
  const ofPage = usePrices();
  const [quotes, setQuotes] = useState<Partial<Record<string, TreePrices>>>({});
  const today = { ...ofPage, ...quotes[TODAY] };
  return {
    today,
    pricesOf: (draft) => ({ ...today, ...quotes[codeOf(draft)] }),
    isQuoted: (draft) => codeOf(draft) in quotes,
    take: ({ tree, photo }, giftCode = TODAY) =>
      setQuotes((before) => ({ ...before, [giftCode]: { tree, photo } })),
  };
}
