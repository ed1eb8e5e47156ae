/** The ways in which a draft arrives already filled in: a link, an earlier attempt, the tab's storage. */
import { monthlyPresetsOf, type Prices } from '../prices.ts';
import type { DonationForm } from './api.ts';
import { eachDetail } from './details.ts';
import {
  DONATION_CARDS,
  EMPTY_DRAFT,
  FREQUENCIES,
  OTHER_AMOUNT,
  reduceDraft,
  type DonationDraft,
} from './draft.ts';
import { DONOR_TYPES, PAYMENT_METHODS, type DonationKind } from './kinds.ts';
import type { Preselection } from './preselection.ts';
import { clampCount, PHOTO_COUNT, TREE_COUNT } from './pledge.ts';

export type Prefill = Partial<DonationDraft>;

function prefillOfAmount(frequency: DonationDraft['frequency'], centavos?: number): Prefill {
  const chosen = { card: 'recurring', frequency } as const;
  if (!centavos) return chosen;
  return frequency === 'single'
    ? { ...chosen, singleAmount: String(centavos / 100) }
    : { ...chosen, monthlyPreset: centavos };
}

/** A monthly amount that is not on offer at these prices counts as typed under "Other". */
export function withOfferedPreset(prefill: Prefill, prices: Prices): Prefill {
  const { monthlyPreset: amount } = prefill;
  return !amount || monthlyPresetsOf(prices).includes(amount)
    ? prefill
    : { ...prefill, monthlyPreset: OTHER_AMOUNT, monthlyAmount: String(amount / 100) };
}

function prefillOfKind(
  kind: DonationKind,
  { trees, amount }: Preselection,
  earlier: Prefill,
  prices: Prices,
): Prefill {
  if (kind === 'single' || kind === 'monthly')
    return prefillOfAmount(kind, amount ? amount * 100 : trees && trees * prices.tree);
  if (!trees) return { card: kind };
  if (kind === 'tree') return { card: kind, treeCount: clampCount(trees, TREE_COUNT) };
  const { treeNames, spareNames } = reduceDraft(
    { ...EMPTY_DRAFT, ...earlier },
    { type: 'countPhotos', count: trees },
  );
  return { card: kind, treeNames, spareNames };
}

/** What a link chooses, laid over what was typed `earlier`. A bare amount is given once, never monthly. */
export function prefillOfLink(link: Preselection, prices: Prices, earlier: Prefill = {}): Prefill {
  const kind = link.kind ?? (link.trees ? 'tree' : link.amount ? 'single' : undefined);
  return {
    ...earlier,
    ...(link.project && { projectSlug: link.project, step: 1 }),
    ...(kind && { ...prefillOfKind(kind, link, earlier, prices), step: 1 }),
  };
}

/** Reads the `location.hash` of a link made by `giftCodePath`. */
export function prefillOfCodeLink(fragment: string): Prefill | undefined {
  const [, giftCode, trees] = /#code=(\w{6})(?:&trees=(\d+))?/.exec(fragment) ?? [];
  const treeCount = clampCount(Number(trees) || 1, TREE_COUNT);
  return giftCode ? { card: 'tree', step: 1, treeCount, method: 'gift', giftCode } : undefined;
}

/** An attempt that was not paid, ready to be paid again. */
export function prefillOfForm({ pledge, donor, projectSlug, listing, ...details }: DonationForm): Prefill {
  const gift: Prefill =
    pledge.kind === 'tree'
      ? { card: 'tree', treeCount: pledge.treeCount }
      : pledge.kind === 'photo'
        ? { card: 'photo', treeNames: pledge.treeNames }
        : prefillOfAmount(pledge.kind, pledge.amount);
  return {
    ...gift,
    ...donor,
    ...listing,
    step: 2,
    phone: donor.phone ?? '',
    projectSlug: projectSlug ?? '',
    ...eachDetail((detail) => details[detail] ?? ''),
    isListed: !!listing,
  };
}

const CHOICES: Partial<Record<string, readonly unknown[]>> = {
  card: DONATION_CARDS,
  step: [1, 2],
  frequency: FREQUENCIES,
  donorType: DONOR_TYPES,
  method: PAYMENT_METHODS,
};

function fits(field: string, value: unknown, empty: unknown): boolean {
  if (CHOICES[field]) return CHOICES[field].includes(value);
  if (typeof value === 'number' && field === 'treeCount')
    return value === clampCount(Math.trunc(value), TREE_COUNT);
  if (!Array.isArray(empty)) return typeof value === typeof empty;
  const isList = Array.isArray(value) && value.every((name) => typeof name === 'string');
  return isList && value.length >= empty.length && value.length <= PHOTO_COUNT.max;
}

/** A preset was chosen for its trees, so after a change of price it becomes the one that is nearest. */
function presetOfStored(stored: unknown, prices: Prices): Prefill {
  if (stored === OTHER_AMOUNT) return { monthlyPreset: OTHER_AMOUNT };
  if (typeof stored !== 'number' || stored < 0) return {};
  const distance = (preset: number): number => Math.abs(Math.log(preset / stored));
  const presets = monthlyPresetsOf(prices);
  const [nearest] = [...presets].sort((one, other) => distance(one) - distance(other));
  return nearest === presets[0] ? {} : { monthlyPreset: nearest };
}

/** The fields of a stored draft that were changed and still make sense: an older release may have written it. */
export function prefillOfStored(stored: unknown, prices: Prices): Prefill {
  const { monthlyPreset, ...values }: Record<string, unknown> = Object(stored);
  const kept = Object.entries(EMPTY_DRAFT).filter(
    ([field, empty]) =>
      fits(field, values[field], empty) && JSON.stringify(values[field]) !== JSON.stringify(empty),
  );
  return {
    ...Object.fromEntries(kept.map(([field]) => [field, values[field]])),
    ...presetOfStored(monthlyPreset, prices),
  };
}
