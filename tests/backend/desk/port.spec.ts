import { randomUUID } from 'node:crypto';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import {
  cfdiOf,
  csv,
  deskAt,
  DETAILS,
  expect,
  giftOf,
  pdf,
  picture,
  refusal,
  test,
  treesOf,
  wanted,
} from './support.ts';
import { expectFilters, watch } from './watch.ts';

/** Runs `work` while an SQL function gives one JSON key under another name. */
async function withKeyRenamed({ sql }: TestBackend, name: string, key: string, work: () => Promise<void>) {
  const [found] = await sql<{ source: string }>('select pg_get_functiondef($1::regproc) as source', [name]);
  await sql(found!.source.replace(`'${key}'`, `'renamed'`));
  await work().finally(() => sql(found!.source));
}

test('every call of the port sends what the database reads, and reads what it answers', async ({
  backend,
  world,
  desk: colleague,
}) => {
  expect(await colleague.plantings.waiting(), 'no tree of an earlier test comes first').toEqual([]);
  const desk = deskAt(backend.apiUrl);
  // These four are tried in portOfCare.spec.ts, and the forests in forests.spec.ts.
  const {
    members: _members,
    news: _news,
    field: _field,
    forests: _forests,
    consents: _consents,
    books: _books,
    payouts: _payouts,
    donors: _donors,
    invoicing: _invoicing,
    cfdiDrop: _cfdiDrop,
    care,
    ...areas
  } = desk;
  const untried = watch(areas);
  const { session, today, plantings, trees, donations, giftCodes, taxReceipts, inbox, publishing } = desk;
  const member = await addStaffMember(backend.service);
  await session.signIn(member.email, member.password);
  await session.changePassword('ocotes y encinos');
  expect(await session.current()).toEqual({ email: member.email, role: 'admin' });
  expect(await Promise.resolve(session.remembered!())).toMatchObject({ email: member.email });

  const email = uniqueEmail();
  const given = {
    email,
    language: 'en',
    reference: 'SPEI 1',
    projectSlug: 'port',
    dedication: 'Luz',
  } as const;
  const { id, payments } = await donations.record(
    giftOf({
      ...given,
      receivedOn: '1999-01-10',
      pledge: { kind: 'photo', treeNames: ['Uno', 'Dos'] },
      listing: { publicName: 'Vivero', donorType: 'company' },
    }),
  );
  const paymentId = payments[0]!.id;
  const gift = await donations.get(id);
  expect(gift).toMatchObject({
    ...given,
    firstName: 'Ana',
    lastName: 'Ruiz',
    publicName: 'Vivero',
    treeCount: 2,
  });
  expect((await desk.sources.load({ from: '1999-01-10', to: '1999-01-10' })).bySource).toMatchObject([
    { trees: 2 },
  ]);
  await expectFilters(donations.list, gift, {
    status: { keeps: 'paid', drops: 'refunded' },
    kind: { keeps: 'photo', drops: 'tree' },
    method: { keeps: 'offline', drops: 'paypal' },
    needsAttention: { drops: true },
    batchId: { drops: randomUUID() },
    forestId: { drops: randomUUID() },
    from: { keeps: '1999-01-10', drops: '1999-01-11' },
    to: { keeps: '1999-01-10', drops: '1999-01-09' },
  });
  const donor = { email, firstName: 'Eva', lastName: 'Paz', dedication: 'Sol' };
  expect(await donations.correct(id, donor)).toMatchObject(donor);
  expect(await donations.setPublicNameHidden(id, true)).toMatchObject({ isPublicNameHidden: true });
  await donations.resendReceipt(paymentId);
  await backend.sql(`update payments set attention = 'late' where id = $1`, [paymentId]);
  expect((await donations.get(id)).payments).toMatchObject([{ attention: 'late' }]);
  await donations.clearAttention(paymentId);
  await donations.clearUnmatched!(id, 0);
  const regiven = { amount: 13_000, treeNames: ['Uno', 'Tres'], publicName: 'Huerta', reference: 'SPEI 2' };
  const unchanged = {
    receivedOn: '1999-01-10',
    projectSlug: 'port',
    language: 'es',
    donorType: 'person',
  } as const;
  expect(await donations.correctGift!(id, { ...regiven, ...unchanged })).toMatchObject(regiven);
  await donations.setRepayment!(paymentId, { amount: 0, repaidOn: null });

  expect(await plantings.waiting()).toContainEqual({ projectSlug: 'port', count: 2 });
  await plantings.release((await plantings.reserve(wanted(1, 'port'))).id);
  const recorded = await plantings.record(wanted(1, 'port'), DETAILS);
  expect(recorded).toMatchObject({ ...DETAILS, treeCount: 1 });
  expect(await plantings.undo(recorded.id)).toBeNull();
  const planting = await plantings.reserve(wanted(2, 'port'));
  expect(await plantings.get(planting.id)).toEqual(planting);
  await expectFilters(plantings.list, planting, { status: { keeps: 'reserved', drops: 'planted' } });

  const treeId = (await treesOf(desk, gift))[0]!.id;
  await trees.plant(treeId, { ...DETAILS, projectSlug: 'port' });
  await care.undoTree!(treeId);
  expect(await trees.find(treeId)).toMatchObject({ state: 'reserved' });
  expect(await trees.plant(treeId, { ...DETAILS, projectSlug: 'port' })).toMatchObject(DETAILS);
  expect(await trees.setNameHidden(treeId, true)).toMatchObject({ name: 'Uno', isNameHidden: true });
  expect((await trees.setPhoto(treeId, await picture())).photoUrl).toContain('tree-photos');
  await expectFilters(trees.list, await trees.find(treeId), {
    state: { keeps: 'planted', drops: 'reserved' },
    photoOwed: { drops: true },
    projectSlug: { keeps: 'port', drops: 'other' },
    plantingId: { keeps: planting.id, drops: randomUUID() },
    donationId: { keeps: id, drops: randomUUID() },
    condition: { drops: 'dead' },
  });
  expect(await trees.removePhoto(treeId)).toMatchObject({ photoUrl: null });
  expect(await plantings.undo(planting.id)).toMatchObject({ status: 'reserved' });
  expect(await plantings.plantReserved(planting.id, DETAILS)).toMatchObject(DETAILS);
  const corrected = { plantedOn: '2025-08-31', species: 'Pino', place: 'El llano' };
  expect(await plantings.correct(planting.id, corrected)).toMatchObject(corrected);

  const [headings, row] = ['ID,Planting date,Species', `${treeId},01/09/2025,Oyamel`];
  expect((await desk.imports.layout!('planting', csv(headings, row))).columns[0]).toMatchObject({
    meaning: 'id',
    samples: [treeId],
  });
  expect((await desk.imports.preview('planting', csv(headings, row, row))).problems).toMatchObject([
    { code: 'duplicate_id', line: 3, otherLine: 2 },
  ]);
  expect(await desk.imports.apply('planting', csv(headings, row))).toMatchObject({ changed: 1 });
  expect(await plantings.notify(planting.id)).toMatchObject({ status: 'notified' });

  const terms = { label: 'Fin de año', count: 2, amount: 3500, expiresOn: '2999-12-31' };
  const batch = await giftCodes.issue({ ...terms, key: randomUUID(), buyer: giftOf() });
  expect(batch).toMatchObject(terms);
  expect((await giftCodes.batches({ search: terms.label })).items).toContainEqual(batch);
  const recipient = { email: uniqueEmail(), name: 'Ana' };
  await giftCodes.mail!({
    key: randomUUID(),
    batchId: batch.id,
    recipients: [recipient],
    language: 'es',
    message: '',
  });
  expect((await giftCodes.previewMail!(batch.id, [recipient.email])).mailed).toHaveLength(1);
  const mailed = (await giftCodes.codes({ search: recipient.email })).items[0]!;
  await giftCodes.correctRecipient!(mailed.recipient!.id, recipient);
  await expectFilters(giftCodes.codes, mailed, {
    mail: { keeps: 'waiting', drops: 'sent' },
    batchId: { keeps: batch.id, drops: randomUUID() },
  });
  expect(await giftCodes.setCancelled!(batch.id, false)).toEqual(await giftCodes.batch!(batch.id));
  expect(await donations.cancel(batch.donationId!)).toMatchObject({ status: 'refunded' });

  const tax = { rfc: 'PAZE800101AB1', legalName: 'Eva Paz', postalCode: '01000', regime: '605', use: 'D04' };
  const online = await world.donate({ donor: { email, firstName: 'Eva', lastName: 'Paz' } });
  await world.ask('tax-receipt', { ...tax, donation: { receiptToken: online.receiptToken }, language: 'es' });
  const [request] = (await taxReceipts.list({ search: tax.rfc })).items;
  const xml = cfdiOf(tax.rfc, '105.00');
  const issued = await taxReceipts.attach(request!.paymentId, { pdf: pdf(), xml });
  await expectFilters(taxReceipts.list, issued, {
    status: { keeps: 'issued', drops: 'requested' },
    needsCancelling: { keeps: false, drops: true },
  });
  expect(await (await taxReceipts.download(issued.paymentId, 'xml')).text()).toBe(await xml.text());
  await taxReceipts.resend!(issued.paymentId);
  await world.stripe.refund(online.checkoutId, { centavos: 3_500 });
  await taxReceipts.markCancelled!(issued.paymentId);

  await backend.visitor
    .from('messages')
    .insert({ name: 'Eva', email, phone: '55123456', message: 'Quiero plantar.' });
  const [message] = (await inbox.messages({ search: email })).items;
  await inbox.setMessageStatus(message!.id, 'leido');
  await expectFilters(
    inbox.messages,
    { ...message!, status: 'leido' },
    { status: { keeps: 'leido', drops: 'nuevo' } },
  );
  await backend.callFunction('send-registration-email', { fullName: 'Eva Paz', email, phone: '5512345678' });
  const [team] = (await inbox.registrations({ search: email })).items;
  expect(team).toMatchObject({ teamName: null });
  await expectFilters(inbox.registrations, team!, { edition: { keeps: 'next', drops: 2025 } });
  expect(await inbox.editions!()).toContain(2025);
  await inbox.correctRegistration!(team!.id, { ...team!, teamName: 'Limones' });
  await inbox.deleteRegistration!(team!.id);

  await backend.sql(`update outbox set status = 'failed' where recipient = $1`, [email]);
  const [first, second] = (await today.failedMail({ search: email })).items;
  const failed = (await today.load()).failedMail.count;
  await today.retryMail(first!.id);
  await today.discardMail(second!.id);
  expect((await today.load()).failedMail.count).toBe(failed - 2);

  const draft = {
    ...{ id: randomUUID(), slug: 'port', language: 'en' as const, isPublished: true, hashtags: ['a'] },
    ...{ title: 'b', subtitle: 'c', excerpt: 'd', content: 'e', author: 'f', authorTitle: 'g' },
    imageUrl: await publishing.uploadPicture(await picture()),
  };
  expect(await publishing.saveArticle({ ...draft, revision: 0 })).toMatchObject(draft);
  await expectFilters(publishing.articles, await publishing.article(draft.id), {
    isPublished: { keeps: true, drops: false },
    language: { keeps: 'en', drops: 'es' },
  });
  await publishing.deleteArticle(draft.id);
  const named = { title: 'Cuentas', titleEn: 'Accounts', fileName: 'cuentas.pdf' };
  const report = await publishing.addReport({
    ...named,
    key: randomUUID(),
    publishedOn: '2025-05-01',
    pdf: pdf(),
  });
  expect((await publishing.reports({ search: 'accounts' })).items).toMatchObject([named]);
  await publishing.correctReport!(report.id, { ...named, publishedOn: '2025-05-02', isHidden: true });
  await publishing.deleteReport(report.id);

  await expectFilters(desk.audit.list, (await desk.audit.list()).items[0]!, {
    action: { keeps: 'report_deleted', drops: 'report_added' },
  });
  expect((await desk.personalData.export(email)).donations).toContainEqual(
    expect.objectContaining({ id, email }),
  );
  expect(await desk.personalData.count(email)).toMatchObject({ donations: 2 });
  expect(await desk.personalData.erase(email)).toMatchObject({ donations: 2 });
  expect(await donations.get(id)).toMatchObject({ email: null, firstName: '' });
  await session.signOut();

  expect([...untried]).toEqual([]);
});

test('a renamed key is refused even if it may be null, and the change that was made is not denied', async ({
  desk,
  backend,
}) => {
  const gift = await desk.donations.record(giftOf());
  await withKeyRenamed(backend, 'private.desk_donation', 'reference', async () => {
    expect(await refusal(desk.donations.list())).toBe('unreadable_answer');
    expect(await refusal(desk.donations.cancel(gift.id))).toBe('unreadable_answer');
  });
  expect(await desk.donations.get(gift.id)).toMatchObject({ status: 'refunded' });

  await withKeyRenamed(backend, 'private.personal_data', 'mail', async () => {
    expect(await refusal(desk.personalData.count(gift.email!))).toBe('unreadable_answer');
    expect(await refusal(desk.personalData.export(gift.email!))).toBe('unreadable_answer');
  });
  await withKeyRenamed(backend, 'desk_audit_log', 'cursor', async () => {
    expect(await refusal(desk.audit.list())).toBe('unreadable_answer');
  });
  await withKeyRenamed(backend, 'desk_member', 'email', async () => {
    expect(await refusal(desk.session.current())).toBe('unreadable_answer');
  });
  expect(await desk.session.current(), 'still signed in').not.toBeNull();
});

test('an article that was written straight into its table opens', async ({ desk, backend }) => {
  const id = randomUUID();
  await backend.sql(
    `insert into blog_articles (id, slug, title, content, author, hashtags) values ($1, 'by-hand', '', '', '', '{a,null}')`,
    [id],
  );
  expect(await desk.publishing.article(id)).toMatchObject({
    subtitle: '',
    imageUrl: null,
    hashtags: ['a', ''],
  });
  await desk.publishing.deleteArticle(id);
});
