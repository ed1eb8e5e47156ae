// What a backup's files hold is compared with what donors, visitors and staff then read.
import { readWhole, type List } from '@arbolitos/desk/port/list.ts';
import { expect } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { sha256Of, tableFile } from '../../../scripts/operations/backup/format.ts';
import { readManifest } from '../../../scripts/operations/backup/readManifest.ts';
import { signedInDesk, type WholeDesk } from '../desk/support.ts';
import type { World } from '../donations/support.ts';

/** Of every member in the fixtures. */
const PASSWORD = 'a test password';

/** None for a table that was empty, or that the release did not have. */
export function rowsIn(folder: string, table: string) {
  const file = tableFile(folder, table);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return lines.map((line) => JSON.parse(line));
}

async function expectDonorsPages(folder: string, world: World): Promise<void> {
  const [payments, presents] = [rowsIn(folder, 'public.payments'), rowsIn(folder, 'public.presents')];
  const gifts = rowsIn(folder, 'public.donations').filter(({ income_kind }) => !income_kind);
  for (const { id, receipt_token: receiptToken, tree_count: treeCount } of gifts) {
    const receipt = await world.receipt({ receiptToken });
    expect(receipt.treeCount).toBe(treeCount);
    expect(receipt.payments.map(({ amount, refunded }) => amount - refunded).sort()).toEqual(
      payments.flatMap(({ donation_id, net }) => (donation_id === id ? net : [])).sort(),
    );
    expect(receipt.present?.recipientName).toBe(
      presents.find(({ donation_id }) => donation_id === id)?.recipient_name,
    );
  }
}

async function expectPublicPages(folder: string, world: World): Promise<void> {
  const trees = rowsIn(folder, 'public.trees').filter(({ voided_at }) => !voided_at);
  for (const { id, name, planted_on: plantedOn, photo_path: photoPath } of trees) {
    expect(await world.findTree(id)).toMatchObject({ id, name, plantedOn, photoPath });
  }
  for (const { slug, title, goal, logo_path: logoPath } of rowsIn(folder, 'public.forests')) {
    const { data } = await world.backend.visitor.rpc('forest_page', { slug }).throwOnError();
    expect(data).toMatchObject({ title, goal, logoPath });
    expect(data.trees, slug).toBeGreaterThan(0);
  }
}

async function expectUploads(folder: string, { backend }: World): Promise<void> {
  for (const { bucket, name, sha256 } of readManifest(folder).uploads) {
    const { data } = await backend.service.storage.from(bucket).download(name);
    expect(data && sha256Of(new Uint8Array(await data.arrayBuffer())), name).toBe(sha256);
  }
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

async function expectDeskLists(folder: string, desk: WholeDesk): Promise<void> {
  /** Each row of the table is in the list, with these fields as they were stored. */
  async function expectListed<Item, Filter>(
    table: string,
    list: List<Item, Filter>,
    fields: (keyof Item & string)[],
    filter?: Filter,
  ): Promise<void> {
    const listed = (await readWhole(list, { filter })).map((item) => fields.map((field) => item[field]));
    const stored = rowsIn(folder, table).map((row) => fields.map((field) => row[snakeCase(field)]));
    expect(listed, table).toEqual(expect.arrayContaining(stored));
  }
  const allTime = { from: '2000-01-01', to: '2100-01-01' };

  await expectListed('public.donations', desk.donations.list, ['confirmationId', 'email', 'amount']);
  await expectListed('public.movements', desk.books.movements, ['id', 'kind', 'day', 'gross', 'fee']);
  await expectListed('public.payouts', desk.payouts.list, ['id', 'amount', 'arrivesOn']);
  await expectListed('public.tax_receipts', desk.taxReceipts.list, ['paymentId', 'rfc', 'legalName']);
  await expectListed('public.outside_invoices', desk.invoicing.outsideInvoices, ['id', 'cfdiId'], allTime);
  await expectListed('public.gift_codes', desk.giftCodes.codes, ['code', 'balance']);
  await expectListed('public.forests', desk.forests.list, ['slug', 'kind', 'ownerEmail']);
  await expectListed('public.plantings', desk.plantings.list, ['id', 'number']);
  await expectListed('public.visits', desk.care.visits, ['treeId', 'condition', 'heightCm']);
  await expectListed('public.planting_counts', desk.care.counts, ['plantingId', 'lookedAt', 'alive']);
  await expectListed('public.messages', desk.inbox.messages, ['email', 'message']);
  await expectListed('public.registrations', desk.inbox.registrations, ['email', 'teamName']);
  await expectListed('public.blog_articles', desk.publishing.articles, ['slug', 'title']);
  await expectListed('public.reports', desk.publishing.reports, ['id', 'title']);
  await expectListed('private.consents', desk.consents.list, ['email', 'source']);
  await expectListed('private.member_links', desk.members.list, ['email', 'role']);
}

export async function expectReadBack(folder: string, world: World): Promise<void> {
  // The first release had only admins.
  for (const { email, role = 'admin' } of rowsIn(folder, 'public.staff')) {
    const desk = await signedInDesk(world.backend.apiUrl, { email, password: PASSWORD });
    expect(await desk.session.current()).toEqual({ email, role });
    if (role === 'admin') await expectDeskLists(folder, desk);
  }
  await expectDonorsPages(folder, world);
  await expectPublicPages(folder, world);
  await expectUploads(folder, world);
  expect(await world.backend.sql('select * from private.broken_invariants()')).toEqual([]);
}
