import type { Desk, StaffMember } from '../port/api.ts';
import type { Registration } from '../port/inbox.ts';
import { fakeMembers } from './members.fixtures.ts';
import { fakeField } from './field.fixtures.ts';
import { fakeBooks } from './books.fixtures.ts';
import { fakePayouts } from './payouts.fixtures.ts';
import { fakeDonors } from './donors.fixtures.ts';
import { fakeInvoicing } from './invoicing.fixtures.ts';
import { fakeCfdiDrop } from './cfdiDrop.fixtures.ts';
import { fakeConsents } from './consents.fixtures.ts';
import { fakeCare } from './care.fixtures.ts';
import { fakeForests } from './forests.fixtures.ts';
import { fakeNews } from './news.fixtures.ts';
import * as records from './records.fixtures.ts';
import { giftSources } from './sources.fixtures.ts';
import { listOf, tableOf } from './tables.fixtures.ts';

export const MEMBER: StaffMember = { email: 'campo@example.org' };

export type DeskOverrides = { [Part in keyof Desk]?: Partial<Desk[Part]> };

/** A desk in memory, for stories and tests. It keeps changes, and applies none of the backend's rules. */
export function fakeDesk(overrides: DeskOverrides = {}): Required<Desk> {
  const plantings = tableOf([...records.plantings, records.grownPlanting]);
  const trees = tableOf([
    ...records.trees,
    ...[records.deadTree, records.queuedTree].map((tree) => ({ ...tree, donationId: 'earlier' })),
  ]);
  const donations = tableOf(records.donations);
  const messages = tableOf(records.messages);
  const registrations = tableOf<Registration>([records.registration]);
  const articles = tableOf([records.article]);
  const batches = tableOf([records.batch]);
  const { createdAt } = records.batch;
  const report = {
    id: 'annual',
    title: 'Informe anual 2024',
    titleEn: null,
    fileName: 'informe.pdf',
    href: '/informe.pdf',
    isHidden: false,
    publishedAt: createdAt,
  };
  const reports = tableOf([report]);
  const mail = tableOf([
    {
      id: 'mail',
      kind: 'donation-receipt',
      recipient: 'ana@example.org',
      status: 'failed' as const,
      attempts: 1,
      lastError: 'Mailbox not found',
      createdAt,
    },
  ]);
  const counts = {
    donations: 2,
    payments: 2,
    trees: 12,
    taxReceipts: 0,
    messages: 1,
    registrations: 0,
    mail: 3,
    auditLog: 0,
  };
  const forests = fakeForests();
  const nothing = async (): Promise<void> => undefined;

  const desk: Required<Desk> = {
    session: {
      current: async () => MEMBER,
      signIn: async () => MEMBER,
      signOut: nothing,
      changePassword: nothing,
    },
    members: fakeMembers(),
    field: fakeField(),
    sources: { load: async () => giftSources },
    care: fakeCare(),
    news: fakeNews(),
    forests: {
      ...forests,
      moveGift: async (id, { to }) =>
        void (await donations.change(id, { countsFor: to ? await forests.get(to) : null })),
    },
    today: {
      load: async () => records.today,
      failedMail: mail.list,
      retryMail: mail.remove,
      discardMail: mail.remove,
    },
    plantings: {
      waiting: async () => [
        { projectSlug: null, count: 1032 },
        { projectSlug: 'patamban', count: 206 },
      ],
      list: plantings.list,
      get: plantings.get,
      record: ({ count, allowExtra }, details) =>
        plantings.change('planted', {
          ...details,
          ...(allowExtra ? { extraCount: count - 2 } : { treeCount: count, plantedCount: count }),
        }),
      reserve: () => plantings.get('reserved'),
      plantReserved: (id, details) =>
        plantings.change(id, { ...details, status: 'planted', plantedCount: 2 }),
      correct: plantings.change,
      undo: (id) => plantings.change(id, { status: 'reserved', plantedCount: 0 }),
      release: plantings.remove,
      notify: (id) => plantings.change(id, { status: 'notified' }),
    },
    trees: {
      list: trees.list,
      find: trees.get,
      plant: (id, details) => trees.change(id, { ...details, state: 'planted' }),
      setPhoto: (id) => trees.change(id, { photoUrl: records.PHOTO_URL }),
      removePhoto: (id) => trees.change(id, { photoUrl: null }),
      setNameHidden: (id, isNameHidden) => trees.change(id, { isNameHidden }),
    },
    imports: {
      layout: async () => records.plantingLayout,
      preview: async () => records.goodSheet,
      apply: async () => records.goodSheet,
    },
    donations: {
      list: donations.list,
      get: donations.get,
      record: (gift) =>
        donations.add({ ...records.donation, ...gift, id: gift.key, method: 'offline', payments: [] }),
      cancel: (id) => donations.change(id, { status: 'refunded', isCancelled: true }),
      resendReceipt: nothing,
      correct: donations.change,
      correctGift: donations.change,
      async setRepayment(paymentId, { amount: repaid, repaidOn }) {
        const { items } = await donations.list({ search: paymentId });
        const { id, payments } = items[0] ?? records.donation;
        return donations.change(id, {
          payments: payments.map((paid) => ({ ...paid, net: paid.gross - repaid, repaid, repaidOn })),
        });
      },
      clearUnmatched: async (id, amount) =>
        void (await donations.change(id, { unmatched: { amount, isNew: false } })),
      setPublicNameHidden: (id, isPublicNameHidden) => donations.change(id, { isPublicNameHidden }),
      clearAttention: nothing,
    },
    giftCodes: {
      batches: batches.list,
      codes: listOf([
        { code: 'CEDR05', batchId: 'batch', amount: 35000, balance: 21000, expiresOn: null, createdAt },
      ]),
      issue: (order) => batches.add({ ...records.batch, ...order, id: order.key }),
      batch: batches.get,
      setCancelled: (id, isCancelled) => batches.change(id, { isCancelled }),
      previewMail: async (_, emails) => ({
        freeCodes: 12,
        mailed: emails
          .filter((email) => email === 'rosa@example.org')
          .map((email) => ({ email, mailedTo: email })),
      }),
      mail: async ({ recipients }) => recipients.length,
      correctRecipient: nothing,
    },
    taxReceipts: {
      list: listOf([records.taxReceipt]),
      attach: async () => records.taxReceipt,
      download: async () => new Blob(),
    },
    consents: fakeConsents(),
    books: fakeBooks(),
    payouts: fakePayouts(),
    donors: fakeDonors(),
    invoicing: fakeInvoicing(),
    cfdiDrop: fakeCfdiDrop(),
    inbox: {
      messages: messages.list,
      setMessageStatus: async (id, status) => void (await messages.change(id, { status })),
      registrations: registrations.list,
      editions: async () => [2027, 2025],
      correctRegistration: async (id, details) => void (await registrations.change(id, details)),
      deleteRegistration: registrations.remove,
    },
    publishing: {
      articles: articles.list,
      article: articles.get,
      saveArticle: (draft) =>
        draft.revision === 0
          ? articles.add({ ...records.article, ...draft, revision: 1 })
          : articles.change(draft.id, { ...draft, revision: draft.revision + 1 }),
      deleteArticle: articles.remove,
      uploadPicture: async () => records.PHOTO_URL,
      reports: reports.list,
      addReport: ({ key, title, fileName }) => reports.add({ ...report, id: key, title, fileName }),
      correctReport: async (id, { title, isHidden }) => void (await reports.change(id, { title, isHidden })),
      deleteReport: reports.remove,
    },
    personalData: {
      count: async () => counts,
      export: async () => ({
        donations: records.donations,
        payments: [],
        trees: records.trees,
        taxReceipts: [],
        messages: [],
        registrations: [],
        mail: [],
        auditLog: [],
      }),
      erase: async () => counts,
    },
    forestReportUrl: () => '/informe.pdf',
    audit: {
      list: listOf([
        {
          id: '1',
          createdAt,
          actor: MEMBER.email,
          action: 'photo_set' as const,
          subject: 'ARB-7K3M-9QX2',
          details: {},
        },
        {
          id: '2',
          createdAt,
          actor: MEMBER.email,
          action: 'gift_corrected' as const,
          subject: records.donation.confirmationId,
          about: 'Panadería de Ejemplo',
          donationId: 'bakery',
          details: { amount: { from: 350_000, to: 3_501_050 }, reference: { from: null, to: 'SPEI 7741' } },
        },
        {
          id: '3',
          createdAt,
          actor: MEMBER.email,
          action: 'planting_corrected' as const,
          subject: '7',
          details: { species: { from: 'Pino', to: 'Encino' }, extraCount: { from: 0, to: 180 }, mailed: 12 },
        },
      ]),
    },
  };
  for (const part of Object.keys(overrides) as (keyof Desk)[]) Object.assign(desk[part], overrides[part]);
  return desk;
}
