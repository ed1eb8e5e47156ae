import type { CodeDetour } from '@arbolitos/domain/donations/api.ts';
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
  /** What the server has said that this draft's code decides against it. */
  detourOf: (draft: DonationDraft) => CodeDetour | undefined;
  takeDetour: (draft: DonationDraft, detour?: CodeDetour) => void;
}

const TODAY = '';

const codeOf = (draft: DonationDraft): string =>
  (draft.method === 'gift' && pledgeOf(draft).kind !== 'monthly' && parseGiftCode(draft.giftCode)) || TODAY;

const choiceOf = (draft: DonationDraft): string => `${codeOf(draft)} ${draft.projectSlug}`;

/** The page's prices, until the server says that others hold. */
export function useQuote(): Quote {
  const ofPage = usePrices();
  const [quotes, setQuotes] = useState<Partial<Record<string, TreePrices>>>({});
  const [detours, setDetours] = useState<Partial<Record<string, CodeDetour>>>({});
  const today = { ...ofPage, ...quotes[TODAY] };
  return {
    today,
    pricesOf: (draft) => ({ ...today, ...quotes[codeOf(draft)] }),
    isQuoted: (draft) => codeOf(draft) in quotes,
    detourOf: (draft) => detours[choiceOf(draft)],
    takeDetour: (draft, detour) =>
      setDetours((before) => (detour ? { ...before, [choiceOf(draft)]: detour } : before)),
    take: ({ tree, photo }, giftCode = TODAY) =>
      setQuotes((before) => ({ ...before, [giftCode]: { tree, photo } })),
  };
}
