/** A donation while it is being typed: one state for all three cards, from which the gift is derived. */
import { normalizeEmail } from '../fields/email.ts';
import { cleanLine } from '../fields/text.ts';
import { parseAmount } from '../parseAmount.ts';
import type { DonationForm } from './api.ts';
import { eachDetail, type Detail } from './details.ts';
import type { DonorType, PaymentMethod, Pledge } from './kinds.ts';
import { clampCount, PHOTO_COUNT, TREE_COUNT } from './pledge.ts';

export const DONATION_CARDS = ['tree', 'photo', 'recurring'] as const;
export type DonationCardId = (typeof DONATION_CARDS)[number];

export const FREQUENCIES = ['single', 'monthly'] as const;
/** In place of a preset: the amount is typed. */
export const OTHER_AMOUNT = 0;

export interface DonationDraft extends Record<Detail, string> {
  /** The card being filled in. */
  card: DonationCardId;
  step: 1 | 2;
  treeCount: number;
  /** One for each tree with a photo. */
  treeNames: string[];
  /** Names cut off by a lower count. They return when it rises again. */
  spareNames: string[];
  frequency: (typeof FREQUENCIES)[number];
  /** In centavos, or `OTHER_AMOUNT`. */
  monthlyPreset: number;
  monthlyAmount: string;
  singleAmount: string;
  email: string;
  firstName: string;
  lastName: string;
  phone: string;
  projectSlug: string;
  isListed: boolean;
  publicName: string;
  donorType: DonorType;
  method: PaymentMethod | '';
  giftCode: string;
  wantsUpdates?: boolean;
}

/** The form starts from this, with the first monthly gift on offer chosen. */
export const EMPTY_DRAFT: DonationDraft = {
  card: 'tree',
  step: 1,
  treeCount: 1,
  treeNames: [''],
  spareNames: [],
  frequency: 'monthly',
  monthlyPreset: OTHER_AMOUNT,
  monthlyAmount: '',
  singleAmount: '',
  email: '',
  firstName: '',
  lastName: '',
  phone: '',
  projectSlug: '',
  ...eachDetail(() => ''),
  isListed: false,
  publicName: '',
  donorType: 'person',
  method: '',
  giftCode: '',
  wantsUpdates: false,
};

export type DraftAction =
  | { type: 'open'; card: DonationCardId; step: 1 | 2 }
  | { type: 'countTrees' | 'countPhotos'; count: number }
  | { type: 'fill'; values: Partial<DonationDraft> };

export function reduceDraft(draft: DonationDraft, action: DraftAction): DonationDraft {
  switch (action.type) {
    case 'open':
      return { ...draft, card: action.card, step: action.step };
    case 'countTrees':
      return { ...draft, treeCount: clampCount(action.count, TREE_COUNT) };
    case 'countPhotos': {
      const names = [...draft.treeNames, ...draft.spareNames];
      const length = clampCount(action.count, PHOTO_COUNT);
      const treeNames = Array.from({ length }, (_, index) => names[index] ?? '');
      return { ...draft, treeNames, spareNames: names.slice(length) };
    }
    case 'fill':
      return { ...draft, ...action.values };
  }
}

/** The field that holds the free amount, or null while a preset is chosen. */
export function amountFieldOf(draft: DonationDraft): 'singleAmount' | 'monthlyAmount' | null {
  if (draft.frequency === 'single') return 'singleAmount';
  return draft.monthlyPreset === OTHER_AMOUNT ? 'monthlyAmount' : null;
}

/** An amount that cannot be read counts as nothing. */
export function pledgeOf(draft: DonationDraft): Pledge {
  if (draft.card === 'tree') return { kind: 'tree', treeCount: draft.treeCount };
  if (draft.card === 'photo') return { kind: 'photo', treeNames: draft.treeNames.map(cleanLine) };
  const field = amountFieldOf(draft);
  const parsed = field ? parseAmount(draft[field]) : { centavos: draft.monthlyPreset };
  return { kind: draft.frequency, amount: 'centavos' in parsed ? parsed.centavos : 0 };
}

/** Only what belongs to the chosen card, cleaned, so that a stray space makes no second donation. */
export function formOf(draft: DonationDraft): DonationForm {
  return {
    pledge: pledgeOf(draft),
    donor: {
      email: normalizeEmail(draft.email),
      firstName: cleanLine(draft.firstName),
      lastName: cleanLine(draft.lastName),
      phone: cleanLine(draft.phone) || undefined,
    },
    projectSlug: draft.projectSlug || undefined,
    ...eachDetail((detail) => cleanLine(draft[detail]) || undefined),
    listing: draft.isListed
      ? { publicName: cleanLine(draft.publicName), donorType: draft.donorType }
      : undefined,
  };
}
