/** Finds the texts that write a price in figures, which no change of `prices:` would reach. */
import { fillPrices, KEPT_AMOUNT } from '@arbolitos/domain/fillPrices.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';
import { FIRST_PRICES, type Prices } from '@arbolitos/domain/prices.ts';
import type { ContentFolder } from './ContentFolder.ts';
import { PRICES_FILE } from './prices.ts';
import type { Problem } from './problems.ts';

interface Offer {
  name: string;
  placeholder: string;
  /** What a link to the form says in place of `amount=`. */
  query: string;
  first: number;
  now: number;
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const PESOS = String.raw`(?:pesos|MXN|M\.N\.)`;
const NOT_PESOS = String.raw`\s?(?:USD|COP|US\b|d[oó]l|mil\b|mill|thousand|billion|[kM]\b(?!\.N)|pesos colombianos)`;
/** `$35`, `MX$35.00`, `MXN 35`, `35 pesos`; and not `US$35`, `$35,000` or `$35 mil`. */
const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\d.,$])(?<!(?:USD|COP)\s)(?:(?:MXN?\s?\$?|\$)\s?(${NUMBER})|(${NUMBER})(?=\s?${PESOS}))` +
    String.raw`(?![.,]?\d|${NOT_PESOS})(?:\s?${PESOS})?`,
  'giu',
);
const AMOUNT_IN_LINK = /(?<=\/don(?:ar|ate)\/?\?\S*)\bamount=(\d+)/g;
const PRICE_VARIABLE = /\{\{[^{}]*(?:price|precio)[^{}]*\}\}/gi;

function offersOf(prices: Prices): Offer[] {
  const offer = (kind: 'tree' | 'photo', trees: number, name: string): Offer => ({
    name,
    placeholder: `{{${kind}Price${trees > 1 ? ` x ${trees}` : ''}}}`,
    query: `trees=${trees}`,
    first: FIRST_PRICES[kind] * trees,
    now: prices[kind] * trees,
  });
  const counts = [...new Set([...FIRST_PRICES.monthlyTrees, ...prices.monthlyTrees])];
  return [
    offer('tree', 1, 'a tree'),
    offer('photo', 1, 'a tree with a photo'),
    ...counts.filter((trees) => trees > 1).map((trees) => offer('tree', trees, `${trees} trees`)),
  ];
}

/** Asks `inspect` about each line that a visitor may read. */
export function inspectLines(
  folder: ContentFolder,
  inspect: (text: string, file: string) => string[],
): Problem[] {
  const isText = (file: string, text: string): boolean =>
    !(file.endsWith('.yml') && /^\s*#/.test(text)) &&
    !(file === PRICES_FILE && /^\s*(prices|tree|photo)\s*:/.test(text));
  return folder.files
    .filter((file) => /\.(yml|md)$/.test(file))
    .flatMap((file) =>
      folder
        .text(file)
        .split('\n')
        .flatMap((text, index) =>
          (isText(file, text) ? inspect(text.replace(KEPT_AMOUNT, ''), file) : []).map((message) => ({
            file,
            line: index + 1,
            path: [],
            message,
          })),
        ),
    );
}

/** The amounts in `text` that are an offer's `first` price, or its price `now`. */
function matchesOf(
  text: string,
  pattern: RegExp,
  offers: Offer[],
  when: 'first' | 'now',
): { typed: string; offer: Offer }[] {
  return [...text.matchAll(pattern)].flatMap(([typed, before, after]) => {
    const parsed = parseAmount(before ?? after ?? '');
    const offer = 'centavos' in parsed && offers.find((each) => each[when] === parsed.centavos);
    return offer ? [{ typed, offer }] : [];
  });
}

const changedOffers = (folder: ContentFolder): Offer[] =>
  offersOf(folder.prices()).filter(({ first, now }) => first !== now);

const wayOut = (typed: string, { placeholder }: Offer): string =>
  `Write ${placeholder} in its place. If it means something else, write {{${typed}}} to keep it.`;

/** Texts that still promise a first price which has been changed. They stop a build. */
export function findOldPrices(folder: ContentFolder): Problem[] {
  const offers = changedOffers(folder);
  if (offers.length === 0) return [];
  const change = ({ name, now }: Offer): string =>
    `was the price of ${name}, which is now ${formatMxn(now, { short: true })}.`;
  return inspectLines(folder, (text) => [
    ...matchesOf(text, AMOUNT, offers, 'first').map(
      ({ typed, offer }) => `"${typed}" ${change(offer)} ${wayOut(typed, offer)}`,
    ),
    ...matchesOf(text, AMOUNT_IN_LINK, offers, 'first').map(
      ({ typed, offer }) => `The link's "${typed}" ${change(offer)} Write ${offer.query} in its place.`,
    ),
  ]);
}

/** Texts that the next change of a price would make wrong, and placeholders that the site cannot fill in. */
export function findPriceSlips(folder: ContentFolder): Problem[] {
  // A first price that still holds is no slip: older content had no placeholder, and `findOldPrices` will know it.
  const offers = changedOffers(folder);
  return inspectLines(folder, (text, file) => [
    ...matchesOf(text, AMOUNT, offers, 'now').map(
      ({ typed, offer }) =>
        `"${typed}" is the price of ${offer.name}, and would not follow its next change. ${wayOut(typed, offer)}`,
    ),
    // Interface words have variables of their own, which are checked with the words.
    ...(file.startsWith('locales/')
      ? []
      : (fillPrices(text, () => FIRST_PRICES).match(PRICE_VARIABLE) ?? []).map(
          (typed) =>
            `The site cannot fill in ${typed}. Write {{treePrice}}, {{photoPrice}} or, for ten trees, {{treePrice x 10}}.`,
        )),
  ]);
}
