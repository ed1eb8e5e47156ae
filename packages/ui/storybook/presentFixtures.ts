import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import type { Present } from '@arbolitos/domain/presents/records.ts';
import type { PresentFormProps } from '../sections/giving/PresentForm/PresentForm.tsx';
import { flow, paidReceipt, payment } from './donationFixtures.ts';

const { methods, onDonate, onContinue, onRetryMethods } = flow;
export const presentFlow: PresentFormProps = { methods, onDonate, onContinue, onRetryMethods };

export const typedPresent = {
  recipientName: 'Lupita',
  recipientEmail: 'lupita@example.org',
  message: 'Feliz cumpleaños. Que crezcan tanto como tú.',
  treeCount: 10,
};

export const scheduledPresent: Present = {
  ...typedPresent,
  sendOn: '2025-09-12',
  sentOn: null,
  code: 'R3GA70',
  treesLeft: 10,
  shortfall: 0,
  delivery: 'scheduled',
};

export const presentReceipt: Receipt = {
  ...paidReceipt,
  kind: 'tree',
  amount: 35_000,
  projectSlug: null,
  dedication: null,
  treeCount: 0,
  trees: [],
  payments: [{ ...payment, amount: 35_000, treeCount: 0, hasCertificate: false }],
  present: scheduledPresent,
};
