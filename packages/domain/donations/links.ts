import type { Language } from '../language.ts';
import { pathOf } from '../routes.ts';
import { DONATION_KINDS, type DonationKind } from './kinds.ts';

/** Tokens travel in the fragment, which a browser sends to no host and puts in no referrer. */
const withToken = (path: string, token: string): string => `${path}#t=${token}`;

export const TOKEN_PATTERN = /^[0-9a-f]{32}$/;

/** Reads `location.hash`. Forgives what a provider or a chat application appends to a link. */
export function tokenOfFragment(fragment: string): string | null {
  return /[#&]t=([0-9a-f]{32})/.exec(fragment)?.[1] ?? null;
}

export function receiptPath(language: Language, receiptToken: string): string {
  return withToken(pathOf('thanks', language), receiptToken);
}

/** The wizard, refilled from the receipt's `form`: after a cancelled checkout or an expired voucher. */
export function retryPath(language: Language, receiptToken: string): string {
  return withToken(pathOf('donate', language), receiptToken);
}

export function invoicingPath(language: Language, receiptToken: string): string {
  return withToken(pathOf('invoicing', language), receiptToken);
}

export function giftPath(language: Language, giftToken: string): string {
  return withToken(pathOf('gift', language), giftToken);
}

export function myGiftsPath(language: Language, linkToken: string): string {
  return withToken(pathOf('myGifts', language), linkToken);
}

export function stopNewsPath(language: Language, newsToken: string): string {
  return withToken(pathOf('stopNews', language), newsToken);
}

export function treePath(language: Language, treeId: string): string {
  return `${pathOf('myTrees', language)}?id=${encodeURIComponent(treeId)}`;
}

/** What a link to the wizard chooses beforehand. Unlike all other money, `amount` is in pesos. */
export interface Preselection {
  kind?: DonationKind;
  trees?: number;
  amount?: number;
  project?: string;
}

/** `/donar?kind=monthly&trees=10&project=patamban` */
export function donatePath(language: Language, preselection: Preselection = {}): string {
  const chosen = Object.entries(preselection).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(chosen.map(([name, value]) => [name, String(value)])).toString();
  return pathOf('donate', language) + (query && `?${query}`);
}

/** Reads `location.search`, leaving out what makes no sense. */
export function preselectionOfQuery(search: string): Preselection {
  const query = new URLSearchParams(search);
  const wholeNumber = (name: string): number | undefined =>
    /^[1-9]\d{0,6}$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined;
  return {
    kind: DONATION_KINDS.find((kind) => kind === query.get('kind')),
    trees: wholeNumber('trees'),
    amount: wholeNumber('amount'),
    project: query.get('project') || undefined,
  };
}
