import fc from 'fast-check';
import type { CfdiRequest } from '../../../port/cfdiDrop.ts';
import { cfdiRequest } from '../../../storybook/cfdiDrop.fixtures.ts';
import { matchCfdis, type Verdict } from './matchCfdis.ts';
import type { Invoice } from './pairFiles.ts';
import { planOf } from './planOf.ts';
import type { StampedCfdi } from './readFiles.ts';

const { rfc: RFC, amount: AMOUNT } = cfdiRequest('2026-01-01');
const GENERIC = 'XAXX010101000';

/** Days are `MM-DD`. */
const paid = (day: string, changes: Partial<CfdiRequest> = {}) => cfdiRequest(`2026-${day}`, changes);
const invoiced = (day: string, changes: Partial<CfdiRequest> = {}) =>
  paid(day, { state: 'issued', cfdiId: 'OLD', filesKey: 'old', ...changes });
const issued = (day: string, changes: Partial<StampedCfdi> = {}): StampedCfdi => ({
  id: day,
  rfc: RFC,
  total: AMOUNT,
  currency: 'MXN',
  isIncome: true,
  isGlobal: false,
  issuedOn: `2026-${day}`,
  replaces: [],
  details: {},
  ...changes,
});

const invoicesOf = (cfdis: StampedCfdi[]) => cfdis.map((cfdi) => ({ cfdi, isDisputed: false }));
const match = (cfdis: StampedCfdi[], requests: CfdiRequest[]) =>
  matchCfdis(invoicesOf(cfdis), { requests, cancelledIds: ['CANCELLED'], outsideIds: ['OUTSIDE'] });

function inShort(verdict?: Verdict): string | undefined {
  if (verdict?.kind === 'sure')
    return verdict.cover.payments.map(({ paymentId }) => paymentId.slice(5)).join('+');
  if (verdict?.kind === 'doubtful') return `${verdict.doubt}?`;
  return verdict?.kind === 'refused' ? verdict.obstacle : verdict?.kind;
}

const MONTHS = [paid('01-15'), paid('02-15'), paid('03-15')];
const [JANUARY] = MONTHS as [CfdiRequest];

test.each<[string, StampedCfdi[], CfdiRequest[], string[]]>([
  ['a month among equals', [issued('02-17')], MONTHS, ['02-15']],
  [
    'invoicing at each month’s end',
    [issued('03-31'), issued('01-31'), issued('02-28')],
    MONTHS,
    ['03-15', '01-15', '02-15'],
  ],
  ['one month’s end alone', [issued('02-28')], MONTHS, ['several?']],
  [
    'two months caught up on one day',
    [issued('02-16'), issued('02-16', { id: 'B' })],
    MONTHS,
    ['contested?', 'contested?'],
  ],
  ['the eve of a renewal', [issued('02-14')], MONTHS, ['several?']],
  [
    'a payment late in the evening',
    [issued('01-14')],
    [paid('01-15', { paidAt: '2026-01-15T05:00:00Z' })],
    ['01-15'],
  ],
  [
    'two gifts of one day',
    [issued('01-15')],
    [JANUARY, paid('01-15', { paymentId: 'b', donationId: 'b' })],
    ['several?'],
  ],
  ['a quarter', [issued('03-31', { total: 3 * AMOUNT })], MONTHS, ['01-15+02-15+03-15']],
  ['two of three months', [issued('03-16', { total: 2 * AMOUNT })], MONTHS, ['several?']],
  [
    'two donations in one',
    [issued('02-16', { total: 2 * AMOUNT })],
    [JANUARY, paid('02-15', { donationId: 'b' })],
    ['otherAmount'],
  ],
  ['before its payment', [issued('01-12')], [JANUARY], ['early?']],
  ['35 days on', [issued('02-19')], [JANUARY], ['01-15']],
  ['36 days on', [issued('02-20')], [JANUARY], ['far?']],
  ['no date', [issued('01-15', { issuedOn: null })], [JANUARY], ['undated?']],
  ['a month invoiced twice', [issued('02-16')], [JANUARY, invoiced('02-15')], ['nearerAnswered?']],
  [
    'a month that nobody asked for',
    [issued('02-16')],
    [paid('01-15', { unrequestedAt: ['2026-02-15T18:00:00Z'] })],
    ['nearerUnrequested?'],
  ],
  ['another postal code', [issued('01-15', { details: { postalCode: '99999' } })], [JANUARY], ['details?']],
  [
    'what stands after a refund',
    [issued('01-20')],
    [invoiced('01-15', { state: 'to_cancel' })],
    ['replacement?'],
  ],
  [
    'a substitution',
    [issued('02-15', { replaces: ['OLD'] })],
    [invoiced('01-15'), paid('02-15')],
    ['replacement?'],
  ],
  [
    'both it and its substitute',
    [issued('01-15'), issued('01-16', { replaces: ['01-15'] })],
    [JANUARY],
    ['superseded', 'replacement?'],
  ],
  [
    'a donor’s generic RFC',
    [issued('01-15', { rfc: GENERIC })],
    [paid('01-15', { rfc: GENERIC })],
    ['generic?'],
  ],
  [
    'a global invoice',
    [issued('01-15', { rfc: GENERIC, isGlobal: true })],
    [paid('01-15', { rfc: GENERIC })],
    ['global'],
  ],
  ['the public at large', [issued('01-15', { rfc: GENERIC })], [], ['global']],
  ['already attached', [issued('02-15', { id: 'OLD' })], [invoiced('01-15'), paid('02-15')], ['attached']],
  ['marked as cancelled', [issued('01-15', { id: 'CANCELLED' })], [JANUARY], ['cancelled']],
  ['recorded as an outside invoice', [issued('01-15', { id: 'OUTSIDE' })], [JANUARY], ['outside']],
  [
    'a payment in a global invoice',
    [issued('01-15')],
    [paid('01-15', { globalCfdiId: 'ALL' })],
    ['inGlobal?'],
  ],
  ['a payment with another CFDI', [issued('01-15')], [invoiced('01-15')], ['answered']],
  ['a refunded payment', [issued('01-15')], [paid('01-15', { state: 'void', amount: 0 })], ['noneWaiting']],
  ['another RFC', [issued('01-15', { rfc: 'EKU9003173C9' })], MONTHS, ['noRequest']],
  ['a centavo more', [issued('01-15', { total: AMOUNT + 1 })], MONTHS, ['otherAmount']],
  ['dollars', [issued('01-15', { currency: 'USD' })], MONTHS, ['otherAmount']],
  ['a credit note', [issued('01-15', { isIncome: false })], MONTHS, ['notIncome']],
])('%s', (_, cfdis, requests, expected) => {
  const verdicts = match(cfdis, requests);
  expect(cfdis.map(({ id }) => inShort(verdicts.get(id)))).toEqual(expected);
});

const dayAt = (offset: number): string => new Date(Date.UTC(2026, 0, 1 + offset)).toISOString().slice(5, 10);

/** Payments, some of them with a CFDI that was issued up to `longestWait` days later. Its folio is its payment's ID. */
const books = (longestWait: number) =>
  fc
    .array(
      fc.record({
        day: fc.nat(150),
        wait: fc.nat(longestWait),
        donationId: fc.constantFrom('a', 'b', 'c'),
        amount: fc.constantFrom(100, 200),
        isDropped: fc.boolean(),
      }),
      { maxLength: 10, size: 'max' },
    )
    .map((drawn) => {
      const all = drawn.map((one, index) => ({
        ...one,
        id: `P${index}`,
        rfc: one.donationId === 'c' ? 'C' : RFC,
      }));
      return {
        requests: all.map(({ id, day, rfc, amount, donationId }) =>
          paid(dayAt(day), { paymentId: id, rfc, amount, donationId }),
        ),
        cfdis: all
          .filter(({ isDropped }) => isDropped)
          .map(({ id, day, wait, rfc, amount }) => issued(dayAt(day + wait), { id, rfc, total: amount })),
      };
    });
const shuffled = <Item>(items: Item[]) => fc.shuffledSubarray(items, { minLength: items.length });
const RUNS = { seed: 15, numRuns: 300 };

test('the order of files and requests never changes a verdict', () => {
  const mixed = books(45).chain((all) =>
    fc.tuple(fc.constant(all), shuffled(all.cfdis), shuffled(all.requests)),
  );
  fc.assert(
    fc.property(mixed, ([{ cfdis, requests }, ...others]) => {
      expect(match(...others)).toEqual(match(cfdis, requests));
    }),
    RUNS,
  );
});

test('whatever staff answer, no payment gets two CFDIs, and RFC and amount agree', () => {
  fc.assert(
    fc.property(books(45), fc.array(fc.nat(4)), ({ cfdis, requests }, picks) => {
      const verdicts = match(cfdis, requests);
      const answers = [...verdicts].map(([id, verdict], index) => [
        id,
        { cover: 'covers' in verdict ? verdict.covers[picks[index] ?? -1]?.key : undefined },
      ]);
      const rows = planOf(
        { invoices: invoicesOf(cfdis) as Invoice[], loosePdfs: [] },
        verdicts,
        Object.fromEntries(answers),
      );
      const planned = rows.flatMap(({ cover }) => cover?.payments ?? []);
      const sure = [...verdicts.values()].flatMap((verdict) =>
        verdict.kind === 'sure' ? verdict.cover.payments : [],
      );
      for (const payments of [planned, sure]) expect([...new Set(payments)]).toEqual(payments);
      for (const { cfdi, cover } of rows.filter(({ cover }) => cover)) {
        const own = cover!.payments.filter(({ rfc }) => rfc === cfdi.rfc);
        expect(own.reduce((sum, { amount }) => sum + amount, 0)).toBe(cfdi.total);
      }
    }),
    RUNS,
  );
});

test('a CFDI that was issued within 19 days of its payment is never sure of another', () => {
  let sure = 0;
  fc.assert(
    fc.property(books(19), ({ cfdis, requests }) => {
      for (const [id, verdict] of match(cfdis, requests)) {
        if (verdict.kind !== 'sure') continue;
        sure++;
        expect(verdict.cover.payments.map(({ paymentId }) => paymentId)).toEqual([id]);
      }
    }),
    RUNS,
  );
  expect(sure).toBeGreaterThan(RUNS.numRuns);
});
