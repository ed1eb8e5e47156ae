import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { cfdiOf, expect, pdf, refusal, test, type WholeDesk } from '../desk/support.ts';
import type { Gift, World } from '../donations/support.ts';
import { brokenInvariants, buy, orderOf, presentOf } from '../presents/support.ts';
import { ageMail, runRetention, tablesWith } from './retention.ts';

const JUST_OVER = '90 days 1 minute';
const JUST_UNDER = '89 days 23 hours';

/** The gift was begun that long ago, and the scheduled check has looked at it since. */
async function age(world: World, gift: Gift, by = JUST_OVER): Promise<void> {
  await world.backend.sql('update donations set created_at = now() - $1::interval where checkout_id = $2', [
    by,
    gift.checkoutId,
  ]);
  await world.reconcile(gift);
}

/** An OXXO voucher that was mailed and never paid. */
async function abandon(world: World, changes?: Parameters<World['start']>[0]): Promise<Gift> {
  const gift = await world.start(changes);
  await world.stripe.pay(gift.checkoutId, 'oxxo');
  await world.stripe.lapse(gift.checkoutId);
  return gift;
}

async function rowOf({ sql }: TestBackend, { checkoutId }: Gift) {
  const [row] = await sql<{ id: string; email: string | null }>(
    'select * from donations where checkout_id = $1',
    [checkoutId],
  );
  return row!;
}

async function write({ visitor }: TestBackend, email: string): Promise<void> {
  const message = { name: 'Ana', email, phone: '5512345678', message: 'Quiero plantar.' };
  await visitor.from('messages').insert(message).throwOnError();
}

async function bounce(backend: TestBackend, email: string): Promise<void> {
  const mail = (await backend.mailTo(email)).at(-1)!;
  await fetch(`${backend.apiUrl}/local/mail/emails/${mail.id}/bounce`, { method: 'POST' });
}

const unsentTo = async (desk: WholeDesk, email: string) =>
  (await desk.today.failedMail({})).items.filter(({ recipient }) => recipient === email);

test('an unpaid checkout leaves no trace of anyone after its period, and all of it until then', async ({
  world,
  desk,
  backend,
}) => {
  const donor = { email: uniqueEmail(), firstName: 'Caduca', lastName: 'Caduca', phone: '55 9876 0123' };
  const order = orderOf({ recipientName: 'Caduca', message: 'Caduca' });
  const gift = await abandon(world, {
    donor,
    pledge: { kind: 'photo', treeNames: ['Caduca'] },
    dedication: 'Caduca',
    listing: { publicName: 'Caduca', donorType: 'person' },
  });
  const present = await abandon(world, { donor, ...order });
  const young = await abandon(world);
  const { id } = await rowOf(backend, gift);
  await desk.donations.correct(id, { ...donor, dedication: 'Caduca otra vez' });
  await backend.mailTo(donor.email);
  await age(world, gift);
  await age(world, present);
  await age(world, young, JUST_UNDER);
  const traces = [
    'Caduca\\M|9876 ?0123',
    donor.email,
    order.present.recipientEmail,
    gift.receiptToken,
    present.receiptToken,
  ].join('|');
  expect(await tablesWith(backend, traces)).toEqual(
    ['audit_log', 'donations', 'outbox', 'presents'].map((table) => `public.${table}`),
  );
  const youngRow = await rowOf(backend, young);

  await runRetention(backend);
  expect(await tablesWith(backend, traces)).toEqual([]);
  expect(await rowOf(backend, gift)).toMatchObject({
    voucher: null,
    checkout_url: null,
    request_digest: null,
  });
  expect(await rowOf(backend, young)).toEqual(youngRow);
  expect(await world.refusalOf('receipt', { receiptToken: gift.receiptToken })).toEqual({
    error: 'donation_not_found',
  });
  expect(await desk.donations.get(id)).toMatchObject({ status: 'unpaid', email: null, payments: [] });
});

test('a gift that had any payment is never touched, and its earlier attempt still asks for no money', async ({
  world,
  backend,
}) => {
  const refunded = await world.donate();
  await world.stripe.refund(refunded.checkoutId);
  const first = await world.start();
  const paid = await world.donate({ donor: first.form.donor, replaces: first.receiptToken });
  const kept = [refunded, paid, await buy(world)];
  for (const gift of [first, ...kept]) await age(world, gift, '5 years');
  await backend.sql('update donations set next_check_at = null where next_check_at is not null');
  const rows = () => Promise.all(kept.map((gift) => rowOf(backend, gift)));
  const before = await rows();

  await runRetention(backend);
  expect(await rows()).toEqual(before);
  expect(await world.receipt(first)).toMatchObject({
    replacement: { receiptToken: null },
    form: { donor: { email: '', firstName: '' } },
  });
  const again = await world.start({ donor: first.form.donor, replaces: first.receiptToken });
  expect(again.checkoutId).toBe('');
  expect(await brokenInvariants(backend)).toEqual([]);
});

test("pruning a donor's abandoned checkout leaves what their paid gift asked for", async ({
  world,
  backend,
}) => {
  const abandoned = await abandon(world, { wantsUpdates: true });
  const { donor } = abandoned.form;
  await world.donate({ donor, wantsUpdates: true, pledge: { kind: 'tree', treeCount: 1 } });
  await age(world, abandoned);
  await runRetention(backend);
  expect((await world.books(abandoned)).mail.sort()).toEqual(['consent-request', 'donation-receipt']);
});

test('a checkout stays while its money is expected or unmatched, and later money is still flagged', async ({
  world,
  backend,
}) => {
  const [awaited, short] = [await world.start(), await world.start()];
  for (const gift of [awaited, short]) await world.stripe.pay(gift.checkoutId, 'spei');
  await world.stripe.transfer(short.checkoutId, 1_000);
  const emails = () => Promise.all([awaited, short].map(async (gift) => (await rowOf(backend, gift)).email));

  for (const gift of [awaited, short]) await age(world, gift, '179 days');
  await runRetention(backend);
  expect(await emails()).toEqual([awaited.form.donor.email, short.form.donor.email]);

  for (const gift of [awaited, short]) await age(world, gift, '181 days');
  await runRetention(backend);
  expect(await emails()).toEqual([null, short.form.donor.email]);

  await world.stripe.transfer(awaited.checkoutId, 10_500);
  const { id, ...row } = await rowOf(backend, awaited);
  expect(row).toMatchObject({ email: null, voucher: null });
  expect(
    await backend.sql('select attention, tree_count from payments where donation_id = $1', [id]),
  ).toEqual([{ attention: 'late', tree_count: 3 }]);
});

test("old mail loses its body and keeps its row, so a gift's pages say what they said", async ({
  world,
  desk,
  backend,
}) => {
  const gift = await buy(world, { message: 'Palabras viejas' });
  const { email } = gift.form.donor;
  const tax = { rfc: 'RUAN800101AB1', legalName: 'Ana Ruiz', postalCode: '01000', regime: '605', use: 'D04' };
  await world.ask('tax-receipt', { ...tax, donation: { receiptToken: gift.receiptToken }, language: 'es' });
  const [payment] = (await desk.donations.get((await rowOf(backend, gift)).id))!.payments;
  await desk.taxReceipts.attach(payment!.id, { pdf: pdf(), xml: cfdiOf(tax.rfc, '350') });
  const young = (await world.donate()).form.donor.email;
  await backend.mailTo(email);
  const waiting = await buy(world);
  await backend.sql(
    `update outbox set created_at = now() - interval '1 year', next_attempt_at = now() + interval '1 day'
     where recipient = $1`,
    [waiting.recipient],
  );
  for (const address of [email, gift.recipient]) await ageMail(backend, JUST_OVER, address);
  await ageMail(backend, JUST_UNDER, young);
  const mailOf = (columns: string, ...addresses: string[]) =>
    backend.sql(`select ${columns} from outbox where recipient = any ($1) order by id`, [addresses]);
  const stillTrue = async () => [
    await mailOf('id, kind, recipient, status, created_at, sent_at, dedupe_key', email, gift.recipient),
    await mailOf('*', young, waiting.recipient),
    await presentOf(world, gift),
    await backend.sql(
      'select private.tax_receipt_mail(receipt, $1) from tax_receipts receipt where payment_id = $2',
      [email, payment!.id],
    ),
  ];
  const before = await stillTrue();
  expect(before.slice(2)).toMatchObject([{ delivery: 'sent' }, [{ tax_receipt_mail: 'sent' }]]);

  await runRetention(backend);
  expect(await stillTrue()).toEqual(before);
  expect(JSON.stringify(await mailOf('payload', email, gift.recipient))).not.toMatch(
    /Ana|Lupita|viejas|RUAN/,
  );

  // A code that ends and recovers queues its present again, unless that has been sent.
  await backend.sql('update gift_codes set is_cancelled = true where code = $1', [gift.code]);
  await backend.sql('update gift_codes set is_cancelled = false where code = $1', [gift.code]);
  expect(await backend.mailTo(gift.recipient)).toHaveLength(1);
});

test('a bounced e-mail goes again with its links, until its body is gone', async ({
  world,
  desk,
  backend,
}) => {
  const gift = await world.donate();
  const { email } = gift.form.donor;
  await bounce(backend, email);
  await desk.today.retryMail((await unsentTo(desk, email))[0]!.id);
  const [first, second] = await backend.mailTo(email);
  expect(second!.text).toContain(gift.receiptToken);
  expect(second!.text).toBe(first!.text);

  await bounce(backend, email);
  await ageMail(backend, JUST_OVER, email);
  await runRetention(backend);
  const [unsent] = await unsentTo(desk, email);
  expect(unsent).toMatchObject({ hasBounced: true, isPruned: true });
  expect(await refusal(desk.today.retryMail(unsent!.id))).toBe('mail_outdated');
  expect(await backend.mailTo(email)).toHaveLength(2);

  const corrected = { ...gift.form.donor, email: uniqueEmail(), dedication: null };
  const { receiptToken } = await desk.donations.correct((await rowOf(backend, gift)).id, corrected);
  expect(await backend.mailTo(corrected.email)).toMatchObject([
    { text: expect.stringContaining(receiptToken) },
  ]);
  expect(await backend.sql('select from outbox where recipient = $1', [email])).toEqual([]);
});

test('a late bounce never takes the new link to the address that was corrected', async ({
  world,
  desk,
  backend,
}) => {
  const gift = await world.donate();
  const { donor } = gift.form;
  await backend.mailTo(donor.email);
  const corrected = { ...donor, email: uniqueEmail(), dedication: null };
  await desk.donations.correct((await rowOf(backend, gift)).id, corrected);
  await bounce(backend, donor.email);
  const [unsent] = await unsentTo(desk, donor.email);
  expect(await refusal(desk.today.retryMail(unsent!.id))).toBe('mail_outdated');
  expect(await backend.mailTo(donor.email)).toHaveLength(1);
  await desk.today.discardMail(unsent!.id);

  await ageMail(backend, JUST_OVER, donor.email);
  await backend.sql(`update audit_log set created_at = now() - interval '91 days' where subject = $1`, [
    donor.email,
  ]);
  await runRetention(backend);
  expect(await backend.sql('select from audit_log where subject = $1', [donor.email])).toEqual([]);
});

test('a registration that is corrected after its mail was pruned is confirmed to the new address', async ({
  backend,
}) => {
  const entry = { fullName: 'Ana Ruiz', email: uniqueEmail(), phone: '5512345678', teamName: 'Ocotes' };
  await backend.callFunction('send-registration-email', entry);
  const [first] = await backend.mailTo(entry.email);
  await ageMail(backend, JUST_OVER, entry.email);
  await runRetention(backend);
  expect(await backend.sql('select from outbox where recipient = $1', [entry.email])).toEqual([]);

  const [row] = await backend.sql<{ id: string }>('select id from registrations where email = $1', [
    entry.email,
  ]);
  const email = uniqueEmail();
  await backend.staff
    .rpc('desk_correct_registration', { registration_id: row!.id, details: { ...entry, email } })
    .throwOnError();
  expect(await backend.mailTo(email)).toMatchObject([{ text: first!.text.replaceAll(entry.email, email) }]);
});

test('a message goes after its period with its notice, and other periods move the line', async ({
  backend,
}) => {
  const [old, young] = [uniqueEmail(), uniqueEmail()];
  for (const [email, age] of [
    [old, '2 years 1 minute'],
    [young, '2 years -2 days'],
  ] as const) {
    await write(backend, email);
    await backend.sql('update messages set created_at = now() - $2::interval where email = $1', [email, age]);
    await backend.sql(`update outbox set created_at = now() - $2::interval where payload ->> 'email' = $1`, [
      email,
      age,
    ]);
  }
  await runRetention(backend);
  expect(await tablesWith(backend, old)).toEqual([]);

  const apply = async (messages: string | null) => {
    await backend.sql('update private.settings set retention_due_at = now()');
    const periods = { unpaid_checkouts: '90 days', sent_mail: '90 days', messages };
    return (await backend.service.rpc('apply_retention', periods)).error?.message;
  };
  for (const tooShort of ['29 days', '-1 year', null]) expect(await apply(tooShort)).toBe('invalid');
  expect(await tablesWith(backend, young)).toEqual(['public.messages', 'public.outbox']);
  expect(await apply('18 months')).toBeUndefined();
  expect(await tablesWith(backend, young)).toEqual([]);
  expect(await brokenInvariants(backend)).toEqual([]);
});

test('a backlog goes a batch at a time, each row once, into one entry of the log that names nobody', async ({
  desk,
  backend,
}) => {
  await runRetention(backend);
  await backend.sql(`delete from audit_log where action = 'retention_applied'`);
  const recipient = uniqueEmail();
  const store = (count: number) =>
    backend.sql(
      `insert into outbox (kind, recipient, language, payload, status, sent_at)
       select 'consent-request', $1, 'es', '{}', 'sent', now() - interval '1 year' from generate_series(1, $2::int)`,
      [recipient, count],
    );
  const left = async () => (await backend.sql('select from outbox where recipient = $1', [recipient])).length;
  await store(501);
  await runRetention(backend);
  expect(await left()).toBe(1);
  await Promise.all([backend.runJob('reconcile-donations'), backend.runJob('reconcile-donations')]);
  expect(await left()).toBe(0);

  await store(1);
  await backend.runJob('reconcile-donations');
  expect(await left(), 'until the next hour').toBe(1);
  const { items } = await desk.audit.list({ filter: { action: 'retention_applied' } });
  expect(items.map(({ actor, subject, details }) => ({ actor, subject, details }))).toEqual([
    { actor: null, subject: null, details: { prunedCheckouts: 0, prunedMessages: 0, prunedMail: 501 } },
  ]);
});
