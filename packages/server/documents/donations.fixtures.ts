import { eachDetail } from '@arbolitos/domain/donations/details.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { CertificateData, MailPayloads, NamedTree } from './shapes.ts';

export const SITE_URL = 'https://example.org';

const ID_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const TREE_NAMES = ['Abuela Carmen', 'Pinocho', 'Xóchitl', 'El Güero', 'Luna', 'Don Encino', 'Ramona'];

/** The IDs only look real: they have no check character. */
export function sampleTrees(count: number, names: string[] = []): NamedTree[] {
  const block = (seed: number): string =>
    [0, 5, 10, 15].map((shift) => ID_LETTERS[(Math.imul(seed, 0x9e3779b1) >>> shift) % 32]).join('');
  return Array.from({ length: count }, (_, index) => ({
    id: `ARB-${block(index + 1)}-${block(index + 5_000)}`,
    name: names[index % names.length] ?? null,
  }));
}

const donation: MailPayloads['donation-expired'] = {
  present: null,
  firstName: 'María José',
  confirmationId: 'PAY-7K3M9Q-482915',
  receiptToken: 'a'.repeat(32),
  kind: 'photo',
  amount: 19_500,
};
const monthly: typeof donation = { ...donation, kind: 'monthly', amount: 35_000 };

const receipt: MailPayloads['donation-receipt'] = {
  ...donation,
  giftToken: 'b'.repeat(32),
  paymentNumber: 1,
  paidAt: '2025-08-31T03:30:00Z',
  channel: 'card',
  treeCount: 3,
  trees: sampleTrees(3, TREE_NAMES),
  projectSlug: 'patamban',
  ...eachDetail(() => null),
  dedication: 'Lupita Hernández',
  forest: null,
  isTaxRequested: false,
};
const plainReceipt = { ...receipt, projectSlug: null, dedication: null };
const voucher = { url: `${SITE_URL}/ficha`, reference: '9300 0012 3456 78', clabe: null, expiresAt: null };

type MailSample = {
  [Kind in keyof MailPayloads]: [Kind, MailPayloads[Kind]];
}[keyof MailPayloads];

export const MAIL_SAMPLES = {
  receipt: ['donation-receipt', receipt],
  renewalReceipt: [
    'donation-receipt',
    {
      ...plainReceipt,
      ...monthly,
      amount: 50_000,
      paymentNumber: 4,
      channel: 'paypal',
      treeCount: 14,
      trees: sampleTrees(10),
    },
  ],
  receiptWithoutTrees: [
    'donation-receipt',
    { ...plainReceipt, kind: 'single', amount: 2_000, channel: 'gift', treeCount: 0, trees: [] },
  ],
  oxxoVoucher: [
    'donation-voucher',
    { ...donation, voucher: { ...voucher, channel: 'oxxo', expiresAt: '2025-09-05T05:59:00Z' } },
  ],
  speiVoucher: [
    'donation-voucher',
    { ...donation, voucher: { ...voucher, channel: 'spei', reference: '482915', clabe: '0'.repeat(18) } },
  ],
  expired: ['donation-expired', donation],
  refunded: [
    'donation-refunded',
    { ...donation, refunded: 6_500, treeCount: 2, isByHand: false, paymentNumber: 1, paidAt: null },
  ],
  monthlyRefunded: [
    'donation-refunded',
    {
      ...monthly,
      refunded: 3_500,
      treeCount: 9,
      isByHand: false,
      paymentNumber: 3,
      paidAt: '2025-05-20T16:00:00Z',
    },
  ],
  renewalFailed: ['renewal-failed', { ...monthly, provider: 'stripe' }],
  monthlyCancelled: ['monthly-cancelled', { ...monthly, wasReplaced: false }],
  monthlyRepeated: ['monthly-cancelled', { ...monthly, wasReplaced: true }],
  giftsLink: ['gifts-link', { linkToken: 'c'.repeat(32), expiresInHours: 24 }],
  taxReceiptRequested: [
    'tax-receipt-requested',
    {
      ...donation,
      rfc: 'XAXX010101000',
      legalName: 'MARIA JOSE NUÑEZ',
      paymentCount: 1,
      coversRenewals: false,
    },
  ],
} satisfies Record<string, MailSample>;

export function sampleCertificate(
  language: Language,
  changes: Partial<CertificateData> = {},
): CertificateData {
  return {
    language,
    donorName: "María José Ñúñez-O'Neil",
    dedication: null,
    confirmationId: donation.confirmationId,
    paidAt: receipt.paidAt,
    projectName: 'Patamban',
    treeCount: changes.trees?.length ?? 3,
    trees: receipt.trees,
    giftUrl: `${SITE_URL}/regalo#t=${receipt.giftToken}`,
    ...changes,
  };
}

export const CERTIFICATE_SAMPLES = {
  dedicated: {
    dedication: 'Nguyễn Thị Hương',
    donorName: 'Łukasz Żółć',
    projectName: null,
    trees: sampleTrees(1),
  },
  longNames: {
    dedication:
      'Las alumnas y los alumnos de sexto grado de la Escuela Primaria Rural Federal Niños Héroes de Santa Rita Tlahuapan',
    donorName: 'María de los Ángeles Guadalupe Fernández de Córdoba y Villaseñor Montes de Oca',
    trees: sampleTrees(4, ['El más grande del bosque', 'Ёлка', 'Luna 🌳', 'Ελιά']),
  },
  manyTrees: { donorName: 'Café Los Encinos', trees: sampleTrees(40, TREE_NAMES) },
  withoutTrees: { projectName: null, trees: [] },
} satisfies Record<string, Partial<CertificateData>>;
