import type { Language } from '../language.ts';
import { pathOf } from '../routes.ts';
import { DONATION_KINDS, type DonationKind } from './kinds.ts';

/** What a link to the wizard chooses beforehand. Unlike all other money, `amount` is in pesos. */
export interface Preselection {
  kind?: DonationKind;
  trees?: number;
  amount?: number;
  project?: string;
  /** The slug of the forest that the gift is for. */
  forest?: string;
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
    forest: query.get('forest') || undefined,
  };
}
