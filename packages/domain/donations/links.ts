import type { Language } from '../language.ts';
import { pathOf } from '../routes.ts';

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
export function retryPath(language: Language, receiptToken: string, isPresent?: boolean): string {
  return withToken(pathOf(isPresent ? 'present' : 'donate', language), receiptToken);
}

/** The wizard with a gift code filled in, and as many trees as the code pays for. `prefillOfCodeLink` reads it. */
export function giftCodePath(language: Language, code: string, treeCount: number): string {
  return `${pathOf('donate', language)}#code=${code}&trees=${treeCount}`;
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

export function myForestPath(language: Language, linkToken: string): string {
  return withToken(pathOf('myForest', language), linkToken);
}

export function stopNewsPath(language: Language, newsToken: string): string {
  return withToken(pathOf('stopNews', language), newsToken);
}

export function treePath(language: Language, treeId: string): string {
  return `${pathOf('myTrees', language)}?id=${encodeURIComponent(treeId)}`;
}
