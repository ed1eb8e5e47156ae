import type { DonorMail, DonorProfile, DonorsDesk, MonthlyGift, MonthlyList } from '../port/donors.ts';
import { giftInvoicing } from './invoicing.fixtures.ts';
import { listOf, tableOf } from './tables.fixtures.ts';

const at = (day: string): string => `2025-${day}T16:00:00Z`;

const running: MonthlyGift = {
  id: 'maria',
  confirmationId: 'PAY-4T8D2H-105772',
  name: 'María José Núñez',
  email: 'maria@example.org',
  phone: '55 5555 0134',
  language: 'es',
  method: 'stripe',
  amount: 35_000,
  state: 'running',
  subscription: 'active',
  firstPaidAt: at('01-08'),
  lastPaidAt: at('06-08'),
  paymentCount: 6,
  stoppedAt: null,
};
const stopped = { ...running, phone: null, lastPaidAt: at('04-08'), paymentCount: 4 };
const luis = { ...stopped, id: 'luis', name: 'Luis Ortega', email: 'luis@example.org' };
const renata = { ...stopped, id: 'renata', name: 'Renata Soto', email: 'renata@example.org' };

const monthly: (MonthlyGift & { list: MonthlyList })[] = [
  { ...running, list: 'running' },
  { ...luis, list: 'failing', state: 'failing', subscription: 'past_due', stoppedAt: at('05-08') },
  { ...renata, list: 'failing', state: 'failing', method: 'paypal', amount: 17_500 },
  {
    ...stopped,
    list: 'lapsed',
    id: 'mateo',
    name: 'Mateo Ruiz',
    email: 'mateo@example.org',
    state: 'ended',
    subscription: 'cancelled',
  },
];

const maria: DonorProfile = {
  id: 'maria',
  knownBy: 'email',
  names: ['María José Núñez', 'Majo Núñez'],
  email: running.email,
  phone: running.phone,
  language: 'es',
  firstGiftAt: running.firstPaidAt,
  lastGiftAt: running.lastPaidAt,
  giftCount: 3,
  given: 223_000,
  otherIncome: 0,
  paidWithCodes: 17_500,
  treeCount: 67,
  treesPlanted: 42,
  monthlyState: 'running',
  monthlyGifts: [{ ...running, taxDetails: giftInvoicing.standing }],
  lastInvoiceableId: 'maria',
};
const bakery: DonorProfile = {
  ...maria,
  id: 'bakery',
  knownBy: 'name',
  names: ['Panadería de Ejemplo'],
  email: null,
  phone: null,
  firstGiftAt: at('05-20'),
  lastGiftAt: at('05-20'),
  giftCount: 1,
  given: 3_500_000,
  otherIncome: 960_000,
  paidWithCodes: 0,
  treeCount: 1000,
  treesPlanted: 0,
  monthlyState: null,
  monthlyGifts: [],
  lastInvoiceableId: 'bakery',
};

const mail: DonorMail[] = [
  {
    id: 'planted',
    kind: 'trees-planted',
    state: 'bounced',
    createdAt: at('06-09'),
    sentAt: at('06-09'),
    lastError: 'Bounced: Mailbox full',
  },
  {
    id: 'receipt',
    kind: 'donation-receipt',
    state: 'sent',
    createdAt: at('06-08'),
    sentAt: at('06-08'),
    lastError: null,
  },
];

export function fakeDonors(): DonorsDesk {
  const { list, get } = tableOf([maria, bakery]);
  return {
    list,
    get,
    mail: listOf(mail),
    monthly: listOf(monthly),
    monthlyTotals: async () => ({
      running: { donors: 1, amount: 35_000 },
      failing: { donors: 2, amount: 52_500 },
    }),
    lapsedTotal: async () => ({ donors: 1, amount: 35_000 }),
  };
}
