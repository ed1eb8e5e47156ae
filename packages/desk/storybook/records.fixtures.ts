import { LONG_TEXT, picture } from '@arbolitos/ui/storybook/fixtures.ts';
import type { DeskDonation } from '../port/donations.ts';
import type { GiftCodeBatch } from '../port/giftCodes.ts';
import type { FileLayout, ImportReport } from '../port/imports.ts';
import type { Message } from '../port/inbox.ts';
import type { DeskTree, Planting } from '../port/planting.ts';
import type { DeskArticle } from '../port/publishing.ts';
import type { TaxReceipt } from '../port/taxReceipts.ts';
import type { Today } from '../port/today.ts';

const at = (day: string): string => `2025-${day}T16:00:00Z`;
const planted = { plantedOn: '2025-06-07', species: 'Pino michoacano', place: 'Ladera norte' };
const unplanted = { plantedOn: null, species: null, place: null };
export const PHOTO_URL = picture('projects/patamban/hero.jpg').src;

export const today: Today = {
  newMessages: { count: 3, since: at('06-13') },
  treesToPlant: { count: 1240, since: at('04-28') },
  photosOwed: { count: 8, since: at('05-20') },
  plantingsToNotify: { count: 1, since: at('06-07') },
  taxReceipts: { count: 0, since: null },
  failedMail: { count: 0, since: null },
  paymentsNeedingAttention: { count: 1, since: at('06-10') },
  months: [310, 420, 280, 350, 610, 1180, 240, 300, 520, 880, 640, 390].map((trees, index) => ({
    month: new Date(Date.UTC(2024, 6 + index)).toISOString().slice(0, 7),
    income: trees * 3900,
    treesDonated: trees,
    treesPlanted: [1100, 1350, 760, 200, 0, 0, 0, 90, 0, 140, 420, 820][index] ?? 0,
  })),
};

const planting = {
  projectSlug: 'patamban',
  createdAt: at('06-05'),
  notifiedAt: null,
  treeCount: 2,
  donorCount: 1,
  photoCount: 1,
  wasReserved: false,
};
export const plantings: Planting[] = [
  {
    ...planting,
    ...unplanted,
    id: 'reserved',
    number: 14,
    status: 'reserved',
    plantedCount: 0,
    photosOwed: 1,
  },
  { ...planting, ...planted, id: 'planted', number: 13, status: 'planted', plantedCount: 2, photosOwed: 1 },
];

export const CENTRE = { latitude: 19.8102, longitude: -102.2915 };
/** A year old, with trees of no donor, a count and two deaths. */
export const grownPlanting: Planting = {
  ...planting,
  ...planted,
  id: 'grown',
  number: 7,
  status: 'notified',
  createdAt: '2024-06-03T16:00:00Z',
  plantedOn: '2024-06-01',
  notifiedAt: '2024-06-04T16:00:00Z',
  treeCount: 2,
  plantedCount: 2,
  photosOwed: 0,
  centre: CENTRE,
  extraCount: 180,
  withoutDonor: 180,
  deadCount: 2,
  survival: { on: '2025-06-10', source: 'count', lookedAt: 60, alive: 51, diedBefore: 0, rate: 0.85 },
};

const tree = {
  oldId: null,
  isNameHidden: false,
  withPhoto: true,
  photoUrl: null,
  projectSlug: 'patamban',
  donatedAt: at('05-20'),
  isFinal: false,
  donationId: 'maria',
  confirmationId: 'PAY-7K3M9Q-482913',
  donorName: 'María José Núñez',
  donorEmail: 'maria@example.org',
};
const inGround = { ...tree, ...planted, state: 'planted', plantingId: 'planted' } as const;
const setAside = {
  ...tree,
  ...unplanted,
  state: 'reserved',
  plantingId: 'reserved',
  donationId: 'bakery',
} as const;
export const trees: DeskTree[] = [
  { ...inGround, id: 'ARB-7K3M-9QX2', name: 'Abuela Lupe' },
  { ...inGround, id: 'ARB-4T8D-2HWN', name: 'Canelo', photoUrl: PHOTO_URL },
  { ...setAside, id: 'ARB-9B2F-6MRC', name: 'El primer árbol de Emilia' },
  { ...setAside, id: 'ARB-5X1P-8GVA', name: null, withPhoto: false },
];

const grown = {
  ...inGround,
  plantingId: 'grown',
  plantedOn: '2024-06-01',
  donatedAt: '2024-05-20T16:00:00Z',
  isFinal: true,
  withPhoto: false,
  life: 1,
  position: { ...CENTRE, accuracy: 6 },
  heightCm: 32,
};
export const deadTree: DeskTree = {
  ...grown,
  id: 'ARB-2C6H-4KPT',
  name: 'Don Encino',
  condition: 'dead',
  seenOn: '2025-06-10',
};
export const queuedTree: DeskTree = {
  ...tree,
  ...unplanted,
  id: 'ARB-8M3R-7DWY',
  name: 'Chispa',
  state: 'waiting',
  plantingId: null,
  donatedAt: grown.donatedAt,
  life: 2,
  pastLives: [
    {
      ...planted,
      life: 1,
      plantingId: 'grown',
      projectSlug: 'patamban',
      plantedOn: grown.plantedOn,
      position: grown.position,
      heightCm: 28,
      photoUrl: PHOTO_URL,
      foundDeadOn: '2024-12-08',
      toldAt: '2024-12-10T16:00:00Z',
    },
  ],
};

const payment = {
  number: 1,
  paidAt: at('05-20'),
  currency: 'MXN',
  attention: null,
  providerPaymentId: 'pi_example',
};
export const donation: DeskDonation = {
  id: 'maria',
  confirmationId: tree.confirmationId,
  receiptToken: '0'.repeat(32),
  createdAt: at('05-20'),
  status: 'paid',
  kind: 'photo',
  method: 'stripe',
  isImported: false,
  amount: 13000,
  received: 13000,
  treeCount: 2,
  projectSlug: 'patamban',
  firstName: 'María José',
  lastName: 'Núñez',
  email: tree.donorEmail,
  phone: null,
  dedication: 'Para mi abuela, que me enseñó a sembrar',
  language: 'es',
  publicName: 'Majo N.',
  isPublicNameHidden: false,
  subscription: null,
  reference: null,
  payments: [
    {
      ...payment,
      id: 'first',
      channel: 'card',
      gross: 13000,
      net: 13000,
      treeCount: 2,
      attention: 'disputed',
    },
  ],
};
export const donations: DeskDonation[] = [
  donation,
  {
    ...donation,
    id: 'bakery',
    firstName: 'Panadería de Ejemplo',
    lastName: '',
    email: 'pan@example.org',
    kind: 'single',
    method: 'offline',
    amount: 3500000,
    received: 3500000,
    treeCount: 1000,
    payments: [
      { ...payment, id: 'second', channel: 'offline', gross: 3500000, net: 3500000, treeCount: 1000 },
    ],
  },
];

export const batch: GiftCodeBatch = {
  id: 'batch',
  label: 'Fin de año, Panadería de Ejemplo',
  count: 40,
  amount: 35000,
  balance: 945000,
  expiresOn: '2025-12-31',
  createdAt: at('05-02'),
  donationId: 'bakery',
  freeCount: 12,
};

export const taxReceipt: TaxReceipt = {
  paymentId: 'first',
  donationId: 'maria',
  confirmationId: tree.confirmationId,
  email: tree.donorEmail,
  amount: 13000,
  paidAt: at('05-20'),
  channel: 'card',
  requestedAt: at('05-21'),
  issuedAt: null,
  rfc: 'NUMJ800101AB1',
  legalName: 'MARÍA JOSÉ NÚÑEZ',
  postalCode: '06700',
  regime: '605',
  use: 'D04',
};

const sender = {
  createdAt: at('06-13'),
  phone: '55 0000 0000',
  phoneInternational: '+525500000000',
  language: 'es',
} as const;
export const messages: Message[] = [
  {
    ...sender,
    id: 'school',
    name: 'Rosa Ibarra',
    email: 'rosa@example.org',
    status: 'nuevo',
    message:
      'Buenos días.\n\nSoy maestra de sexto grado. ¿Podemos ir con el grupo a una plantación en julio?',
  },
  {
    ...sender,
    id: 'long',
    name: 'Łukasz Nowak',
    email: 'lukasz@example.org',
    status: 'respondido',
    message: LONG_TEXT,
  },
];
export const registration = {
  ...sender,
  id: 'runner',
  email: 'ivan@example.org',
  fullName: 'Iván Soto',
  teamName: 'Los Encinos',
  edition: 2025,
};

export const laterRegistrations = [
  {
    ...registration,
    id: 'entered',
    fullName: 'Eva Paz',
    email: 'eva@example.org',
    teamName: null,
    edition: 2027,
  },
  { ...registration, id: 'waited', edition: 2027, isFromWaitingList: true },
];

export const article: DeskArticle = {
  id: 'rains',
  revision: 1,
  slug: 'llegaron-las-lluvias',
  language: 'es',
  title: 'Llegaron las lluvias',
  subtitle: 'Empieza la temporada de plantar',
  excerpt: 'Con la primera lluvia, el vivero se vacía.',
  content: 'Con la primera lluvia, el vivero **se vacía**.\n\n## Qué llevar\n\n- Botas\n- Sombrero',
  author: 'Equipo de campo',
  authorTitle: '',
  imageUrl: PHOTO_URL,
  hashtags: ['lluvias'],
  isPublished: true,
  publishedAt: at('06-09'),
};

type Column = FileLayout['columns'][number];
const column = (heading: string, meaning: Column['meaning'], ...samples: string[]): Column => ({
  heading,
  meaning,
  samples,
  hasBlanks: false,
});

export const plantingLayout: FileLayout = {
  problems: [],
  columns: [
    column('ID', 'id', ...trees.slice(2).map(({ id }) => id)),
    column('Fecha', 'plantedOn', '30/08/2025'),
    column('Especie', 'species', 'Encino', 'Pino lacio'),
  ],
};
export const historyLayout: FileLayout = {
  problems: [],
  worksheets: { names: ['2019', '2020'], chosen: '2019' },
  columns: [
    column('Nombre', 'donorName', 'Ana', 'Luis', 'María José'),
    column('Apellido', 'lastName', 'Ruiz', 'Peña', 'Ñúñez'),
    column('Fecha', null, '14/02/2019', '03/05/2019', '20/11/2019'),
    column('Monto', 'amount', '7,000', '350', '70.50'),
    column('Estado', 'status', 'Pagado', 'Reembolsado'),
    column('Observaciones', null, 'Pidió que le llamáramos después de la temporada de lluvias', 'Boda'),
  ],
};

const pastGift = { id: null, projectSlug: null, plantedOn: null, species: null };
export const historySheet: ImportReport = {
  problems: [],
  ignoredColumns: ['Observaciones'],
  changed: 210,
  unchanged: 2,
  unplanted: 210,
  amount: 735_000,
  countedByAmount: 3,
  skipped: [
    { line: 5, reason: 'not_paid', value: 'Reembolsado' },
    { line: 6, reason: 'totals', value: 'Total' },
  ],
  rows: [
    { ...pastGift, line: 2, donorName: 'Ana Ruiz', donatedOn: '2019-02-14', amount: 700_000, count: 200 },
    { ...pastGift, line: 3, donorName: 'Luis Peña', donatedOn: '2019-05-03', amount: 35_000, count: 10 },
    { ...pastGift, line: 4, donorName: 'María José Ñúñez', donatedOn: '2019-11-20', amount: 7_050, count: 2 },
  ],
};

export const goodSheet: ImportReport = {
  problems: [],
  ignoredColumns: ['Notas'],
  changed: 2,
  unchanged: 0,
  unplanted: 0,
  rows: trees
    .slice(2)
    .map(({ id, projectSlug }, index) => ({ ...planted, id, projectSlug, line: index + 2 })),
};
export const badSheet: ImportReport = {
  ...goodSheet,
  rows: [],
  problems: [
    { code: 'month_first_date', line: 2, column: 'plantedOn', value: '05/28/2025' },
    { code: 'invalid_id', line: 5, column: 'id', value: 'ARB-7K3M-9QX3' },
    { code: 'duplicate_id', line: 9, column: 'id', value: 'ARB-7K3M-9QX2', otherLine: 4 },
  ],
};
