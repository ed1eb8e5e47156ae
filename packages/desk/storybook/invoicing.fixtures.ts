import type { GiftInvoicing, InvoicingDesk, UninvoicedPayment } from '../port/invoicing.ts';
import { taxReceipt } from './records.fixtures.ts';
import { listOf } from './tables.fixtures.ts';

const { donationId, confirmationId, email, paidAt, rfc, legalName, postalCode, regime, use } = taxReceipt;
const details = { rfc, legalName, postalCode, regime, use };
const gift = { donationId, confirmationId, email, donor: legalName };
const payment = { paidAt, amount: 35_000, currency: 'MXN' };

export const giftInvoicing: GiftInvoicing = {
  ...gift,
  isOtherIncome: false,
  isPaidWithCode: false,
  willRenew: true,
  standing: details,
  details,
  latestDetails: details,
  version: 'shown',
  payments: [
    { ...payment, id: 'second', state: 'requested', isOpen: true, globalCfdiId: null },
    {
      ...payment,
      id: 'first',
      paidAt: '2025-04-20T18:00:00Z',
      state: 'issued',
      isOpen: false,
      globalCfdiId: null,
    },
  ],
};

const requested: UninvoicedPayment = {
  ...gift,
  ...payment,
  paymentId: 'requested',
  paymentNumber: 2,
  channel: 'card',
  reference: null,
  purpose: 'monthly',
  concept: null,
  details,
  needsCancelling: false,
  needsAttention: false,
};

export function fakeInvoicing(): InvoicingDesk {
  return {
    ofGift: async () => giftInvoicing,
    request: async (_, { tellsDonor }) => ({ hasChanged: true, mailedTo: tellsDonor ? email : null }),
    withdraw: async () => undefined,
    uninvoiced: listOf<UninvoicedPayment, object>([
      requested,
      {
        ...requested,
        paymentId: 'unasked',
        paymentNumber: 1,
        confirmationId: 'PAY-4TR8XW-105277',
        donor: 'Ana Ruiz',
        email: 'ana@example.org',
        amount: 10_500,
        channel: 'oxxo',
        purpose: 'trees',
        details: null,
      },
    ]),
    totals: async () => ({
      count: 2,
      total: 45_500,
      foreignCount: 0,
      coverable: { count: 1, total: 10_500, version: 'shown' },
    }),
    outsideInvoices: listOf([
      {
        id: 'global',
        kind: 'global',
        cfdiId: '5FB2822E-396D-4725-8521-CDC4BDD20CCF',
        from: '2025-05-01',
        to: '2025-05-31',
        recordedAt: '2025-06-01T18:00:00Z',
        paymentCount: 42,
        total: 1_291_500,
        currency: 'MXN',
        gift: null,
        changedCount: 1,
        changed: [{ donationId, confirmationId }],
      },
    ]),
    recordOutside: async () => 1,
    undoOutside: async () => undefined,
  };
}
