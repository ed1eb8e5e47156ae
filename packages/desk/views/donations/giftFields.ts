import { TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import {
  donationChecks,
  PUBLIC_NAME_MAX_LENGTH,
  TREE_NAME_MAX_LENGTH,
} from '@arbolitos/domain/donations/fields.ts';
import { DONOR_TYPES, type Pledge } from '@arbolitos/domain/donations/kinds.ts';
import { PHOTO_COUNT } from '@arbolitos/domain/donations/pledge.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { TFunction } from 'i18next';
import { oneOf } from '../../app/routes/places.ts';
import {
  centavosOf,
  countOf,
  lineOrNull,
  optionsOf,
  type FormField,
  type Values,
} from '../../kit/DeskForm/fields.ts';
import type { OfflineGift } from '../../port/donations.ts';

type PledgeName = 'amount' | 'treeCount' | 'treeNames';

export const GIFT_KINDS = ['single', 'tree', 'photo'] as const;

const namesOf = (typed: string): string[] => typed.split('\n').map(cleanLine).filter(Boolean);

/** The field that gives the size of each kind of gift. */
export function pledgeFields(
  t: TFunction<'desk'>,
  prices: TreePrices,
): Record<(typeof GIFT_KINDS)[number], FormField<PledgeName>> {
  const priceOf = (kind: keyof TreePrices) => ({
    price: formatMxn(prices[kind], { short: true }),
  });
  const most = TREES_AT_ONCE * prices.tree;
  const checkNames = (typed: string): string | undefined => {
    const names = namesOf(typed);
    const tooLong = names.find(donationChecks.treeName);
    if (tooLong) return t('gift.longName', { name: tooLong, max: TREE_NAME_MAX_LENGTH });
    return names.length > PHOTO_COUNT.max ? t('gift.manyNames', { max: PHOTO_COUNT.max }) : undefined;
  };
  return {
    single: {
      name: 'amount',
      kind: 'exactAmount',
      hint: t('gift.amountHint', priceOf('tree')),
      check: (typed) => (centavosOf(typed) > most ? t('gift.tooMuch', { max: formatMxn(most) }) : undefined),
    },
    tree: {
      name: 'treeCount',
      kind: 'count',
      max: TREES_AT_ONCE,
      hint: t('gift.countHint', priceOf('tree')),
    },
    photo: {
      name: 'treeNames',
      kind: 'text',
      max: Infinity,
      hint: t('gift.namesHint', priceOf('photo')),
      check: checkNames,
    },
  };
}

export function pledgeOf(kind: string, { amount, treeCount, treeNames }: Values<PledgeName>): Pledge {
  if (kind === 'tree') return { kind, treeCount: countOf(treeCount) };
  if (kind === 'photo') return { kind, treeNames: namesOf(treeNames) };
  return { kind: 'single', amount: centavosOf(amount) };
}

export function listingFields(t: TFunction<'desk'>): FormField<'publicName' | 'donorType'>[] {
  return [
    { name: 'publicName', optional: true, max: PUBLIC_NAME_MAX_LENGTH, hint: t('gift.publicNameHint') },
    {
      name: 'donorType',
      options: optionsOf(DONOR_TYPES, (type) => t(`gift.${type}`)),
      when: ({ publicName }) => !!publicName,
    },
  ];
}

export function listingOf(values: Values<'publicName' | 'donorType'>): OfflineGift['listing'] {
  const publicName = lineOrNull(values.publicName);
  return publicName ? { publicName, donorType: oneOf(DONOR_TYPES, values.donorType) ?? 'person' } : null;
}
