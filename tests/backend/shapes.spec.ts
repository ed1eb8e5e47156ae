import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { DETAILS as DONATION_DETAILS, eachDetail } from '@arbolitos/domain/donations/details.ts';
import { foundTreeRow, leaderboard } from '@arbolitos/domain/donations/shapes.ts';
import { forestPageRow, forestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { impact, projectFiguresRow, publicPlantingRow } from '@arbolitos/domain/life/shapes.ts';
import { MAIL_PAYLOADS } from '@arbolitos/server/documents/shapes.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../support/backend.ts';
import { expectNoLinksInSentMail } from './books/retention.ts';
import { cfdiOf, DETAILS, expect, pdf, picture, test, treesOf, wanted } from './desk/support.ts';
import { openForest } from './personalForests/support.ts';

test('the answers that public pages do not parse have exactly their shapes', async ({ world, backend }) => {
  const [waiting] = (await world.receipt(await world.donate())).trees;
  for (const id of [waiting!.id, 'ARB-7K3M-9QX2']) {
    const tree = await world.findTree(id);
    expect(foundTreeRow.parse(tree)).toEqual(tree);
  }
  const ranking = await world.leaderboard();
  expect(ranking.person.length * ranking.company.length).toBeGreaterThan(0);
  expect(leaderboard.parse(ranking)).toEqual(ranking);

  const ask = async (name: string, given = {}) =>
    (await backend.visitor.rpc(name, given).throwOnError()).data;
  const whole = await ask('impact');
  expect(impact.parse(whole)).toEqual(whole);
  for (const project of ['patamban', 'no-such-project']) {
    const figures = await ask('project_figures', { project });
    expect(projectFiguresRow.parse(figures)).toEqual(figures);
  }
  const plantings: unknown[] = await ask('public_plantings');
  expect(plantings.map((planting) => publicPlantingRow.parse(planting))).toEqual(plantings);
  expect(JSON.stringify([whole, plantings])).not.toMatch(/ARB-|Lucía|Amistades|example\.org/);

  const slug = 'tostadores-del-cerro';
  const page = await ask('forest_page', { slug });
  expect(forestPageRow.parse(page)).toEqual(page);
  const { latestGivers, largestGivers, planted } = page;
  for (const list of [latestGivers, largestGivers, planted.map.points, planted.photoPaths]) {
    expect(list).not.toEqual([]);
  }
  expect(planted.survival).not.toBeNull();
  const listed: unknown[] = await ask('public_forests');
  expect(listed.length).toBeGreaterThanOrEqual(3);
  const summaries = [await ask('forest_summary', { slug }), await ask('featured_forest'), ...listed];
  expect(summaries.map((summary) => forestSummaryRow.parse(summary))).toEqual(summaries);
  expect(JSON.stringify([page, summaries])).not.toMatch(/ARB-|example\.org/);
});

test('all that a donor types reaches the receipt, its e-mail and the desk, and is erased', async ({
  world,
  desk,
  backend,
}) => {
  const details = eachDetail((detail) => `Typed as ${detail}`);
  const donor = { email: uniqueEmail(), firstName: 'Ana', lastName: 'Ruiz', phone: '55 1234 5678' };
  const listing = { publicName: 'Ana R.', donorType: 'person' } as const;
  const typed = { ...details, donor, listing, projectSlug: 'salento' };
  const gift = await world.donate(typed);

  const receipt = await world.receipt(gift);
  expect(receipt).toMatchObject(details);
  expect(receipt.form).toEqual({ ...typed, pledge: gift.form.pledge });
  expect((await desk.donations.list({ search: donor.email })).items).toMatchObject([details]);
  const [mail] = await backend.mailTo(donor.email);
  for (const detail of DONATION_DETAILS) expect(mail!.text).toContain(details[detail]);

  await desk.personalData.erase(donor.email);
  expect(await backend.sql(`select * from donations entry where entry::text like '%Typed as%'`)).toEqual([]);
});

test('SQL queues every kind of e-mail with exactly its shape, and none keeps a link once it is sent', async ({
  world,
  desk,
  backend,
}) => {
  await backend.sql('delete from outbox');
  const sender = { email: uniqueEmail(), phone: '5512345678' };
  await backend.visitor
    .from('messages')
    .insert({ ...sender, name: 'Ana', message: 'Quiero plantar.', wants_updates: true });
  const codes = { key: randomUUID(), label: 'Equipo', count: 1, amount: 35000, expiresOn: null, buyer: null };
  const recipients = [{ email: uniqueEmail(), name: null }];
  await desk.giftCodes.issue(codes);
  await desk.giftCodes.mail!({
    key: randomUUID(),
    batchId: codes.key,
    recipients,
    language: 'es',
    message: '',
  });
  await backend.callFunction('send-registration-email', { ...sender, fullName: 'Ana Ruiz' });
  await backend.sql(`select limit_reached('wrong-gift-codes', 0, subject => 'everyone')`);
  await desk.members!.invite({ key: randomUUID(), email: uniqueEmail(), role: 'field', language: 'es' });
  await desk.members!.requestReset((await desk.session.current())!.email, 'es');

  const lapsed = await world.start();
  await world.stripe.pay(lapsed.checkoutId, 'oxxo');
  await world.stripe.lapse(lapsed.checkoutId);

  const present = { recipientName: 'Lupita', recipientEmail: uniqueEmail() };
  await world.donate({ present });
  await backend.sql(`update outbox set status = 'failed' where kind = 'present'`);

  const monthly = await world.donate({ pledge: { kind: 'monthly', amount: 3500 } });
  await world.stripe.failRenewal(monthly.checkoutId);
  await world.ask('cancel', { receiptToken: monthly.receiptToken });
  await world.stripe.refund(monthly.checkoutId);

  const { slug: forest, email: owner } = await openForest(backend, { goal: 1 });
  await backend.callFunction('forests/link', { email: owner });
  const { form, receiptToken } = await world.donate({
    forest,
    pledge: { kind: 'photo', treeNames: ['Ceiba'] },
  });
  await world.ask('gifts-link', { email: form.donor.email, language: 'es' });
  const tax = { rfc: 'RUAN800101AB1', legalName: 'Ana Ruiz', postalCode: '01000', regime: '605', use: 'D04' };
  await world.ask('tax-receipt', { ...tax, donation: { receiptToken }, language: 'es' });
  const [gift] = (await desk.donations.list({ search: form.donor.email })).items;
  await desk.taxReceipts.attach(gift!.payments[0]!.id, {
    pdf: pdf(),
    xml: cfdiOf(tax.rfc, String(gift!.amount / 100)),
  });
  const { id: batchId } = await desk.plantings.notify((await desk.plantings.record(wanted(1), DETAILS)).id);
  const treeId = (await treesOf(desk, gift!))[0]!.id;
  await backend.sql('select queue_forest_mail()');
  await desk.trees.setPhoto(treeId, await picture());
  await desk.plantings.correct(batchId, { species: 'Ocote' }, undefined, { tellAgain: true });

  const visit = {
    kind: 'visit',
    batchId,
    treeId,
    life: 1,
    on: dayInMexico(new Date()),
    position: null,
  } as const;
  await desk.field!.send({ ...visit, key: randomUUID(), condition: 'alive', heightCm: 45 }, []);
  await desk.news!.send('Llovió.');
  await desk.field!.send({ ...visit, key: randomUUID(), condition: 'dead', heightCm: null }, []);
  await desk.care!.replace([treeId]);
  await backend.sql(`update outbox set status = 'sent' where kind = 'trees-died'`);
  const { items: visits } = await desk.care!.visits({ filter: { treeId } });
  await desk.care!.setVisitWithdrawn(visits.find(({ condition }) => condition === 'dead')!.id, true);

  const mails = await backend.sql<{ kind: keyof typeof MAIL_PAYLOADS; payload: unknown }>(
    'select kind, payload from outbox',
  );
  expect(new Set(mails.map(({ kind }) => kind))).toEqual(new Set(Object.keys(MAIL_PAYLOADS)));
  for (const { kind, payload } of mails) expect(MAIL_PAYLOADS[kind].parse(payload), kind).toEqual(payload);

  // A token of which only the hash is kept comes back as another.
  const waiting = async () =>
    JSON.stringify(
      await backend.sql(`select kind, payload from outbox where status = 'pending' order by id`),
    ).replace(/"linkToken":"[0-9a-f]{32}"/g, 'a link');
  await backend.sql(`update outbox set status = 'pending'`);
  const whole = await waiting();
  await backend.sql(`select mark_mail_sent(id, id::text) from outbox`);
  await expectNoLinksInSentMail(backend);
  await backend.sql(`update outbox set status = 'pending'`);
  expect(await waiting(), 'sent again').toBe(whole);
});
