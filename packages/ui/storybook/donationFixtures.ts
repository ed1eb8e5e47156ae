import type { DonationCardContent, SiteLinks } from '@arbolitos/domain/content/donate.ts';
import type {
  Answer,
  AvailableMethods,
  DonationFailure,
  GiftPage,
  Leaderboard,
  PaymentSummary,
  PublicTree,
  Receipt,
} from '@arbolitos/domain/donations/api.ts';
import { CODE_ALPHABET, EXAMPLE_TREE_ID } from '@arbolitos/domain/donations/codes.ts';
import type { Prefill } from '@arbolitos/domain/donations/prefill.ts';
import type { DonorActions } from '../sections/giving/DonationRecord/DonationRecord.tsx';
import type { DonationFlow } from '../sections/giving/DonationWizard/DonationWizard.tsx';
import { picture, projectNames } from './fixtures.ts';

export const ready = <Data>(data: Data) => ({ status: 'ready', data }) as const;
export const answering =
  <Data>(data: Data) =>
  async (): Promise<Answer<Data>> => ({ ok: true, data });
export const refusing = (failure: DonationFailure) => async (): Promise<Answer<never>> => ({
  ...failure,
  ok: false,
});

export const links: SiteLinks = { projects: projectNames, origin: 'https://example.org' };

const card = (id: DonationCardContent['id'], title: string, line: string): DonationCardContent => ({
  id,
  title,
  lines: [line],
  picture: picture(`pages/donate/${id}.jpg`),
});
export const treeCard = card('tree', 'Planta un arbolito', 'Incluye Certificado de Donación');
export const photoCard = card('photo', 'Arbolito con foto', 'Tú eliges su nombre');
export const recurringCard = card('recurring', 'Donación única o recurrente', 'Cancela cuando quieras');

export const methods: AvailableMethods = {
  methods: ['stripe', 'paypal', 'gift'],
  paypal: { clientId: 'example', sdkUrl: 'https://example.org/sdk?currency=MXN' },
};

export const RECEIPT_TOKEN = 'a'.repeat(32);
export const GIFT_TOKEN = 'b'.repeat(32);

export const flow: DonationFlow = {
  methods: ready(methods),
  projects: projectNames,
  onDonate: answering({ receiptToken: RECEIPT_TOKEN, checkout: null }),
  onContinue: () => undefined,
  onRetryMethods: () => undefined,
};

const donor = { email: 'maria@example.org', firstName: 'María José', lastName: 'Ñúñez' };
export const secondStep: Prefill = { ...donor, step: 2 };

export const plantedTree: PublicTree = {
  id: EXAMPLE_TREE_ID,
  name: 'Abuela Chela',
  state: 'planted',
  withPhoto: true,
  projectSlug: 'patamban',
  donatedAt: '2025-03-21T18:00:00Z',
  species: 'Pino lacio (Pinus pseudostrobus)',
  plantedOn: '2025-06-07',
  place: 'Cerro de Patamban, Michoacán',
  photoUrl: picture('pages/my-trees/sample-tree.jpg').src,
  donorName: 'Familia Ñúñez',
};

export function donatedTree(index: number, name: string | null = null): PublicTree {
  const unknown = { species: null, plantedOn: null, place: null, photoUrl: null, donorName: null };
  const id = `ARB-4TQ8-M2${CODE_ALPHABET[index >> 5]}${CODE_ALPHABET[index % 32]}`;
  return { ...plantedTree, ...unknown, id, name, state: 'donated', withPhoto: !!name };
}

export const donatedTrees = (count: number, from = 0): PublicTree[] =>
  Array.from({ length: count }, (_, index) => donatedTree(from + index));

export const payment: PaymentSummary = {
  number: 1,
  paidAt: '2025-03-21T18:00:00Z',
  channel: 'card',
  amount: 13_000,
  refunded: 0,
  treeCount: 2,
  hasCertificate: true,
  taxReceipt: 'available',
};

export const paidReceipt: Receipt = {
  receiptToken: RECEIPT_TOKEN,
  giftToken: GIFT_TOKEN,
  confirmationId: 'PAY-7K3M9Q-482913',
  status: 'paid',
  kind: 'photo',
  method: 'stripe',
  amount: 13_000,
  createdAt: payment.paidAt,
  projectSlug: 'patamban',
  dedication: 'Graciela Ruiz',
  treeCount: 2,
  payments: [payment],
  voucher: null,
  subscription: null,
  form: { pledge: { kind: 'photo', treeNames: ['Abuela Chela', 'Pinito'] }, donor },
  trees: [donatedTree(0, 'Abuela Chela'), donatedTree(1, 'Pinito')],
  checkoutUrl: null,
};

export const unpaidReceipt = (status: Receipt['status'], changes?: Partial<Receipt>): Receipt => ({
  ...paidReceipt,
  status,
  treeCount: 0,
  payments: [],
  trees: [],
  ...changes,
});

export const oxxoReceipt = unpaidReceipt('waiting', {
  voucher: {
    channel: 'oxxo',
    url: 'https://example.org/voucher',
    reference: '00000000000000',
    clabe: null,
    expiresAt: '2025-03-27T05:59:00Z',
  },
});

export const transferReceipt = unpaidReceipt('waiting', {
  voucher: {
    channel: 'spei',
    url: 'https://example.org/transfer',
    reference: '000123',
    clabe: '000000000000000000',
    expiresAt: null,
  },
});

const month = { ...payment, amount: 35_000, treeCount: 10 };
export const monthlyReceipt: Receipt = {
  ...paidReceipt,
  receiptToken: 'c'.repeat(32),
  confirmationId: 'PAY-2XW84D-170352',
  kind: 'monthly',
  amount: month.amount,
  dedication: null,
  treeCount: 20,
  payments: [{ ...month, number: 2, paidAt: '2025-04-21T18:00:00Z' }, month],
  subscription: 'active',
  trees: donatedTrees(20),
};

export const donorActions: DonorActions = {
  onCertificate: answering(null),
  onCancel: answering(null),
  onChangeCard: answering(null),
};

export const gift: GiftPage & { giftToken: string } = {
  giftToken: GIFT_TOKEN,
  dedication: 'Graciela Ruiz',
  projectSlug: 'patamban',
  treeCount: 3,
  plantedCount: 2,
  trees: [plantedTree, { ...donatedTree(1, 'Pinito'), state: 'planted' }, donatedTree(2, 'Don Encino')],
};

export const donors: Leaderboard = {
  person: [
    { name: 'Familia Ortega', trees: 48 },
    { name: 'Mateo Arango', trees: 25 },
    { name: 'Renata Solís', trees: 12 },
  ],
  company: [{ name: 'Bicicletas Colibrí', trees: 1280 }],
};
