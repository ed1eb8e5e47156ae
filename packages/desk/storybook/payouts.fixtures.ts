import { DeskError } from '../port/errors.ts';
import type { Movement } from '../port/ledger.ts';
import type { Payout, PayoutLine, PayoutsDesk } from '../port/payouts.ts';
import { movement } from './books.fixtures.ts';
import { listOf } from './tables.fixtures.ts';

function lineOf(given: Partial<PayoutLine> & Pick<PayoutLine, 'day' | 'gross' | 'fee'>): PayoutLine {
  return {
    id: `txn_1RQ${Math.abs(given.gross)}eZvKYlo2C`,
    sourceId: null,
    description: null,
    movement: null,
    booked: null,
    cause: null,
    ...given,
  };
}

const matched = (given: Partial<Movement> & Pick<PayoutLine, 'day' | 'gross' | 'fee'>): PayoutLine =>
  lineOf({ day: given.day, gross: given.gross, fee: given.fee, movement: movement(given), booked: given });

const LINES = [
  lineOf({
    day: '2025-05-12',
    gross: 50_000,
    fee: 2436,
    cause: 'outside_charge',
    sourceId: 'ch_3RNx8L2eZvKYlo2C',
  }),
  lineOf({
    day: '2025-05-14',
    gross: -1160,
    fee: 0,
    cause: 'stripe_fee',
    description: 'Billing - Usage Fee',
  }),
  matched({ day: '2025-05-10', gross: 140_000, fee: 6844, channel: 'oxxo', donor: 'Luis Peña' }),
  matched({ day: '2025-05-15', gross: 35_000, fee: 1810, purpose: 'monthly', paymentNumber: 4 }),
];

const paid = { currency: 'MXN', status: 'paid', descriptor: 'STRIPE', failure: null } as const;

export const payout: Payout = {
  ...paid,
  ...{
    id: 'po_1RQb7T2eZvKYlo2C8hN4xWdP',
    amount: 212_750,
    arrivesOn: '2025-05-20',
    bankReference: 'SPEI2505208841',
  },
  match: 'differs',
  lines: { count: 4, gross: 223_840, fee: 11_090, unmatched: 2, unmatchedNet: 46_404 },
};

const PAYOUTS: Payout[] = [
  payout,
  {
    ...paid,
    ...{
      id: 'po_1RMk2P2eZvKYlo2C3vT9qLbA',
      amount: 66_729,
      arrivesOn: '2025-05-06',
      bankReference: 'SPEI2505061207',
    },
    match: 'matches',
    lines: { count: 1, gross: 70_000, fee: 3271, unmatched: 0, unmatchedNet: 0 },
  },
];

const EARLIER_LINE = matched({ day: '2025-04-30', gross: 70_000, fee: 3271, donor: 'Ana Ruiz' });

const UNPAID = [
  { ...movement({ day: '2025-05-02', gross: 10_500, fee: 786, donor: 'Ana Ruiz' }), isOld: true },
  { ...movement({ day: '2025-05-21', gross: 70_000, fee: 3271 }), isOld: false },
];

export function fakePayouts(): PayoutsDesk {
  return {
    list: listOf(PAYOUTS),
    get: async (id) => PAYOUTS.find((each) => each.id === id) ?? Promise.reject(new DeskError('not_found')),
    lines: ({ filter, ...page } = {}) => {
      const lines = filter?.payoutId === payout.id ? LINES : [EARLIER_LINE];
      return listOf(lines.filter(({ cause }) => filter?.isMatched !== !!cause))(page);
    },
    unpaid: listOf(UNPAID),
    overview: async () => ({
      ...{ readAt: '2025-05-22T15:00:00Z', isOverdue: false, unreadPayouts: 0, hasManualPayouts: false },
      unpaid: { count: 2, old: 1, unknownFees: 0, net: 76_443 },
    }),
  };
}
