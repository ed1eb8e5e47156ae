import { DAY_MS, dayInMexico } from '@arbolitos/domain/dates.ts';
import { groupBy } from '@arbolitos/domain/groupBy.ts';
import type { CfdiRequest } from '../../../port/cfdiDrop.ts';
import type { StampedCfdi } from './readFiles.ts';

/** Payments of one donation that a CFDI could answer: they have its RFC, and add up to its total. */
export interface Cover {
  /** Changes with anything that staff were shown of them. */
  key: string;
  /** The oldest first. */
  payments: [CfdiRequest, ...CfdiRequest[]];
  /** Days from the last of them to the CFDI. Negative if the CFDI came first, and NaN if it has no date. */
  gap: number;
  /** The same, from the donor's payments of that amount that have no request. */
  unrequestedGaps: number[];
  /** They have a CFDI, which this one would take the place of. */
  replaces: boolean;
  /** A global invoice already holds one of them. */
  isInGlobal: boolean;
}

const totalOf = (payments: CfdiRequest[]): number => payments.reduce((sum, { amount }) => sum + amount, 0);

export const overlap = (a: Cover, b: Cover): boolean =>
  a.payments.some(({ paymentId }) => b.payments.some((other) => other.paymentId === paymentId));

/** Each unbroken run of one donation's payments that reaches the total. */
function runsOf(payments: CfdiRequest[], total: number): CfdiRequest[][] {
  return payments.map((_, first) => {
    let end = first;
    for (let sum = 0; sum < total && end < payments.length; end++) sum += payments[end]?.amount ?? 0;
    return payments.slice(first, end);
  });
}

/** Of the `requests` with the CFDI's RFC: `open` ones can take it, and `answered` ones have a valid CFDI. The nearest in time first. */
export function coversOf(cfdi: StampedCfdi, requests: CfdiRequest[]): { open: Cover[]; answered: Cover[] } {
  const daysSince = (instant: string): number =>
    (Date.parse(cfdi.issuedOn ?? '') - Date.parse(dayInMexico(new Date(instant)))) / DAY_MS;
  const toCovers = (sets: CfdiRequest[][]): Cover[] =>
    sets
      .flatMap(([first, ...rest]): Cover[] => {
        if (!first || cfdi.currency !== 'MXN' || totalOf([first, ...rest]) !== cfdi.total) return [];
        const last = rest.at(-1) ?? first;
        return [
          {
            key: [first, ...rest].map(({ paymentId, version }) => `${paymentId}.${version}`).join(),
            payments: [first, ...rest],
            gap: daysSince(last.paidAt),
            unrequestedGaps: last.unrequestedAt.map(daysSince),
            replaces: first.filesKey !== null,
            isInGlobal: [first, ...rest].some(({ globalCfdiId, filesKey }) => globalCfdiId && !filesKey),
          },
        ];
      })
      .sort(
        (a, b) =>
          Number(a.gap < 0) - Number(b.gap < 0) ||
          Math.abs(a.gap) - Math.abs(b.gap) ||
          (a.key < b.key ? -1 : 1),
      );
  const standing = (payments: CfdiRequest[]): CfdiRequest[] =>
    payments.filter(({ amount }) => amount > 0).sort((a, b) => a.paymentNumber - b.paymentNumber);

  const groups = [...groupBy(requests, ({ donationId, filesKey }) => `${donationId}/${filesKey}`).values()];
  const waiting = groups.filter(([{ filesKey }]) => filesKey === null);
  const invoiced = groups.filter((group) => !waiting.includes(group));
  const outdated = invoiced.filter((group) =>
    group.some(({ state, cfdiId }) => state === 'to_cancel' || (cfdiId && cfdi.replaces.includes(cfdiId))),
  );
  return {
    open: toCovers([
      ...waiting.flatMap((group) => runsOf(standing(group), cfdi.total)),
      ...outdated.map(standing),
    ]),
    answered: toCovers(invoiced.filter((group) => !outdated.includes(group)).map(standing)),
  };
}
