import type { Language } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';

/** The tabs of each area. The first is where its menu entry leads. */
export const AREAS = {
  today: ['today', 'mail'],
  planting: ['plantings', 'trees', 'field', 'sheet', 'visitSheet', 'news'],
  donations: ['donations', 'donors', 'monthly', 'batches', 'taxReceipts', 'sources', 'history'],
  books: ['statement', 'ledger', 'payouts', 'uninvoiced'],
  inbox: ['messages', 'registrations', 'consents'],
  publishing: ['articles', 'forests', 'reports'],
  settings: ['account', 'members', 'personalData', 'audit'],
} as const;

export type Area = keyof typeof AREAS;
export type Tab = (typeof AREAS)[Area][number];

/** Records and forms, with the tab that each goes back to. */
const PARENTS = {
  due: 'today',
  toReplace: 'today',
  held: 'today',
  fieldBatch: 'field',
  fieldWork: 'field',
  fieldCount: 'field',
  fieldQueue: 'field',
  record: 'plantings',
  reserve: 'plantings',
  planting: 'plantings',
  tags: 'plantings',
  tree: 'trees',
  donation: 'donations',
  newGift: 'donations',
  donor: 'donors',
  newIncome: 'ledger',
  payout: 'payouts',
  awaitingPayout: 'payouts',
  taxRequest: 'taxReceipts',
  cfdiDrop: 'taxReceipts',
  codes: 'batches',
  newBatch: 'batches',
  mailCodes: 'batches',
  article: 'articles',
  forest: 'forests',
  forestForm: 'forests',
} as const satisfies Record<string, Tab>;

export type View = Tab | keyof typeof PARENTS;
export type Params = Record<string, string | undefined>;

/** What the query string says: `?view=tree&id=ARB-7K3M-9QX2`. */
export interface Place {
  view: View;
  tab: Tab;
  area: Area;
  params: Params;
}

export function oneOf<Choice extends string>(choices: readonly Choice[], value?: string): Choice | undefined {
  return choices.find((choice) => choice === value);
}

/** A year that is half typed would ask for the whole history, and the database refuses 31 February. */
export const dayOrNone = (text = ''): string | undefined =>
  /^(19|20)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : undefined;

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

export function placeOf(query: string): Place {
  const { view: asked, ...params } = Object.fromEntries(new URLSearchParams(query));
  const inner = oneOf(keysOf(PARENTS), asked);
  const tab = inner ? PARENTS[inner] : (oneOf(Object.values(AREAS).flat(), asked) ?? 'today');
  const area = keysOf(AREAS).find((name) => oneOf(AREAS[name], tab)) ?? 'today';
  return { view: inner ?? tab, tab, area, params };
}

export function deskPath(language: Language, view: View, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${pathOf('admin', language)}?${new URLSearchParams([['view', view], ...given])}`;
}
