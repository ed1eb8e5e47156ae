import type { Present } from '@arbolitos/domain/presents/records.ts';
import type { DonationMail, MailPayloads } from './shapes.ts';

const buyer: DonationMail = {
  firstName: 'Ana',
  confirmationId: 'PAY-7K3M9Q-482915',
  receiptToken: 'a'.repeat(32),
  kind: 'tree',
  amount: 35_000,
};

const present: Present = {
  recipientName: 'Lupita',
  recipientEmail: 'lupita@example.org',
  message: 'Feliz cumpleaños. Que crezcan tanto como tú.',
  sendOn: '2025-09-12',
  sentOn: null,
  treeCount: 10,
  code: 'R3GA70',
  treesLeft: 10,
  shortfall: 0,
  delivery: 'scheduled',
};

export const PRESENT_SAMPLES = {
  present: {
    senderName: 'Ana Ruiz',
    recipientName: present.recipientName,
    message: present.message,
    code: 'R3GA70',
    treeCount: 10,
  },
  'present-bounced': { ...buyer, present: { ...present, delivery: 'failed' } },
  'donation-receipt': {
    ...buyer,
    present,
    giftToken: 'b'.repeat(32),
    paymentNumber: 1,
    paidAt: '2025-08-31T03:30:00Z',
    channel: 'card',
    treeCount: 0,
    trees: [],
    projectSlug: null,
    dedication: null,
    forest: null,
    isTaxRequested: false,
  },
  'donation-refunded': {
    ...buyer,
    present: { ...present, treesLeft: 6 },
    refunded: 14_000,
    treeCount: 0,
    isByHand: false,
    paymentNumber: 1,
    paidAt: '2025-08-31T03:30:00Z',
  },
} satisfies Partial<MailPayloads>;
