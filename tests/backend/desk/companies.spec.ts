import type { CodeMailing, GiftCode, GiftCodeOrder } from '@arbolitos/desk/port/giftCodes.ts';
import { readWhole } from '@arbolitos/desk/port/list.ts';
import { renderMail } from '@arbolitos/server/documents/mailTemplates.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { formOf } from '../donations/support.ts';
import { expect, giftOf, refusal, test, type WholeDesk } from './support.ts';

const prices = { tree: 3000, photo: 6500 };

async function companyForest({ sql }: TestBackend): Promise<{ id: string; slug: string }> {
  const [forest] = await sql<{ id: string; slug: string }>(
    `insert into forests (slug, kind, title, goal, tree_price, project_slug)
     values ($1, 'company', 'Taller Ocote', 100, 3000, 'patamban') returning id, slug`,
    [`taller-${randomUUID()}`],
  );
  return forest!;
}

const orderOf = (changes: Partial<GiftCodeOrder> = {}): GiftCodeOrder => ({
  key: randomUUID(),
  label: 'Fin de año',
  count: 3,
  amount: 9000,
  expiresOn: null,
  buyer: null,
  prices,
  ...changes,
});

const mailingOf = (batchId: string, ...emails: string[]): CodeMailing => ({
  key: randomUUID(),
  batchId,
  language: 'es',
  message: '',
  recipients: emails.map((email) => ({ email, name: 'Ana Ruiz' })),
});

const codesOf = (desk: WholeDesk, batchId: string): Promise<GiftCode[]> =>
  readWhole(desk.giftCodes.codes, { filter: { batchId } });

const codeOf = async (desk: WholeDesk, email: string): Promise<GiftCode> =>
  (await desk.giftCodes.codes({ search: email })).items[0]!;

const withCode = (giftCode: string) => ({ method: 'gift', giftCode, shownPrice: 3000 }) as const;

test('a transfer plants at the agreed price in the forest’s project, and a correction keeps both', async ({
  desk,
  backend,
}) => {
  const { id: forestId } = await companyForest(backend);
  const pledge = { kind: 'single', amount: 30_000 } as const;
  expect(await refusal(desk.donations.record(giftOf({ forestId, pledge })))).toBe('not_agreed_price');

  const order = giftOf({ forestId, pledge, prices });
  const gift = await desk.donations.record(order);
  expect(gift).toMatchObject({
    treeCount: 10,
    projectSlug: 'patamban',
    countsFor: { title: 'Taller Ocote' },
  });

  await backend.sql('update forests set tree_price = 2000 where id = $1', [forestId]);
  expect((await desk.donations.record(order)).id, 'a retry').toBe(gift.id);
  await desk.donations.correctGift!(gift.id, {
    ...gift,
    amount: 60_000,
    treeNames: [],
    receivedOn: order.receivedOn,
    donorType: null,
  });
  expect(await desk.forests.get(forestId)).toMatchObject({ trees: 20, income: 60_000 });
});

test('a code’s tree counts for the forest and for its user, once, and the sale is the income', async ({
  desk,
  world,
  backend,
}) => {
  const { id: forestId } = await companyForest(backend);
  const totals = async (): Promise<number[]> => {
    const { months } = await desk.today.load();
    return [
      months.reduce((sum, month) => sum + month.treesDonated, 0),
      months.reduce((sum, month) => sum + month.income, 0),
    ];
  };
  const [trees = 0, income = 0] = await totals();
  const buyer = {
    ...giftOf(),
    receivedOn: (await backend.sql<{ day: string }>('select private.day_of(now())::text as day'))[0]!.day,
  };
  expect(await refusal(desk.giftCodes.issue(orderOf({ forestId, prices: undefined })))).toBe(
    'not_agreed_price',
  );
  const batch = await desk.giftCodes.issue(orderOf({ forestId, buyer, projectSlug: 'salento' }));
  expect(await desk.forests.get(forestId)).toMatchObject({ trees: 0, income: 27_000 });

  const [{ code }] = (await codesOf(desk, batch.id)) as [GiftCode];
  const listing = { publicName: 'Ana del taller', donorType: 'person' } as const;
  const gift = await world.start({ ...withCode(code), listing, projectSlug: 'patamban' });
  expect(await world.receipt(gift)).toMatchObject({
    treeCount: 3,
    projectSlug: 'salento',
    forest: { title: 'Taller Ocote' },
  });
  expect(await desk.forests.get(forestId)).toMatchObject({ trees: 3, income: 27_000 });
  expect(
    await backend.sql('select trees::int from donor_totals where email = $1', [gift.form.donor.email]),
  ).toEqual([{ trees: 3 }]);
  expect(await totals()).toEqual([trees + 3, income + 27_000]);
});

test('a form that asks is told, before anything is spent, that its code overrules its project or forest', async ({
  desk,
  world,
  backend,
}) => {
  const [own, other] = [await companyForest(backend), await companyForest(backend)];
  const batch = await desk.giftCodes.issue(orderOf({ forestId: own.id }));
  const [{ code }] = (await codesOf(desk, batch.id)) as [GiftCode];
  const asking = { ...withCode(code), asksForDetour: true };
  const detourOf = async (choice: object) =>
    (await world.refusalOf('start', formOf({ ...asking, ...choice }))).detour;
  expect(await detourOf({ projectSlug: 'salento' })).toEqual({ projectSlug: 'patamban' });
  expect(await detourOf({ forest: other.slug })).toEqual({ hasOwnForest: true });
  expect((await world.receipt(await world.start({ ...asking, forest: own.slug }))).treeCount).toBe(3);
});

test('each person gets one unused code, whatever is sent twice or at once', async ({
  desk,
  world,
  backend,
}) => {
  const { id } = await desk.giftCodes.issue(
    orderOf({ count: 4, forestId: (await companyForest(backend)).id }),
  );
  const [{ code: spent }] = (await codesOf(desk, id)) as [GiftCode];
  await world.start({ ...withCode(spent), pledge: { kind: 'tree', treeCount: 1 } });
  const [ana, luis, rosa] = [uniqueEmail(), uniqueEmail(), uniqueEmail()];
  const mail = (mailing: CodeMailing): Promise<number> => desk.giftCodes.mail!(mailing);
  expect(await refusal(mail(mailingOf(id, ana, luis, rosa, uniqueEmail())))).toBe('too_few_codes');

  const first = { ...mailingOf(id, ana, ana.toUpperCase(), luis), message: '<b>¡Gracias!</b>' };
  expect([await mail(first), await mail(first)]).toEqual([2, 2]);
  expect(await desk.giftCodes.previewMail!(id, [ana, rosa])).toEqual({
    freeCodes: 1,
    mailed: [{ email: ana, mailedTo: ana }],
  });
  expect((await Promise.all([mail(mailingOf(id, luis, rosa)), mail(mailingOf(id, rosa))])).sort()).toEqual([
    0, 1,
  ]);

  const queued = await backend.sql<{ code: string; priority: number }>(
    `select payload ->> 'code' as code, priority from outbox where recipient = any ($1)`,
    [[ana, luis, rosa]],
  );
  expect(
    queued.map(({ priority }) => priority),
    'behind receipts',
  ).toEqual([2, 2, 2]);
  expect(new Set([spent, ...queued.map(({ code }) => code)]).size).toBe(4);

  const [letter] = await backend.mailTo(ana);
  const { code } = await codeOf(desk, ana);
  expect(letter!.text).toContain(`/donar#code=${code}&trees=3`);
  expect(letter!.text).toContain('Taller Ocote');
  expect(letter!.html).toContain('&#60;b&#62;¡Gracias!');
  expect((await desk.giftCodes.codes({ filter: { batchId: id, mail: 'unmailed' } })).items).toMatchObject([
    { code: spent },
  ]);
});

test('a corrected address gets a new code, and the wrong one keeps none', async ({
  desk,
  world,
  backend,
}) => {
  const { id } = await desk.giftCodes.issue(orderOf());
  const [wrong, right, other] = [uniqueEmail(), uniqueEmail(), uniqueEmail()];
  await desk.giftCodes.mail!(mailingOf(id, wrong, other));
  await backend.sql(`update outbox set status = 'failed', last_error = 'Bounced: no' where recipient = $1`, [
    wrong,
  ]);
  const [before] = (await desk.giftCodes.codes({ filter: { batchId: id, mail: 'unsent' } })).items;
  expect(before!.recipient).toMatchObject({ email: wrong, mail: 'bounced' });

  const correct = (email: string): Promise<void> =>
    desk.giftCodes.correctRecipient!(
      before!.recipient!.id,
      { email, name: 'Ana' },
      { email: wrong, name: 'Ana Ruiz' },
    );
  expect(await refusal(correct(other))).toBe('already_mailed');
  await correct(right);
  const { code } = await codeOf(desk, right);
  await correct(right);
  expect(await refusal(correct(uniqueEmail()))).toBe('changed_meanwhile');
  expect(await backend.mailTo(right)).toMatchObject([{ text: expect.stringContaining(code) }]);
  expect((await world.refusalOf('start', formOf(withCode(before!.code)))).error).toBe('gift_code_unknown');
  expect(await desk.giftCodes.mail!(mailingOf(id, wrong, right)), 'the same list again').toBe(0);

  await world.start(withCode(code));
  const late = desk.giftCodes.correctRecipient!(before!.recipient!.id, { email: uniqueEmail(), name: null });
  expect(await refusal(late)).toBe('code_used');
});

test('no e-mail leaves with a code that has ended, and erasing a recipient frees no code', async ({
  desk,
  backend,
}) => {
  const { id } = await desk.giftCodes.issue(orderOf({ count: 1 }));
  const email = uniqueEmail();
  const state = async (): Promise<string | undefined> => (await codeOf(desk, email)).recipient?.mail;
  await desk.giftCodes.mail!(mailingOf(id, email));
  await desk.giftCodes.setCancelled!(id, true);
  expect(await state()).toBe('none');
  await desk.giftCodes.setCancelled!(id, false);
  await backend.sql('select private.forget_attempts()');
  expect(await state()).toBe('waiting');
  await backend.sql(
    `update outbox set payload = payload || '{"expiresOn": "2020-01-01"}' where recipient = $1`,
    [email],
  );
  await backend.sql('select private.forget_attempts()');
  expect(await state()).toBe('none');

  expect(await desk.personalData.export(email)).toMatchObject({ mailedCodes: [{ email, name: 'Ana Ruiz' }] });
  await desk.personalData.erase(email);
  expect(await codesOf(desk, id)).toMatchObject([{ recipient: { email: null, name: null } }]);
  expect(await desk.giftCodes.batch!(id)).toMatchObject({ mailedCount: 1, freeCount: 0 });
});

test('an e-mail that failed cannot be tried again once its code has ended', async ({ desk, backend }) => {
  const [cancelled, expired] = [uniqueEmail(), uniqueEmail()];
  const { id } = await desk.giftCodes.issue(orderOf({ buyer: giftOf() }));
  await desk.giftCodes.mail!(mailingOf(id, cancelled));
  await desk.giftCodes.mail!(mailingOf((await desk.giftCodes.issue(orderOf())).id, expired));
  const both = [[cancelled, expired]];
  await backend.sql(`update outbox set status = 'failed' where recipient = any ($1)`, both);
  await backend.sql(
    `update outbox set payload = payload || '{"expiresOn": "2020-01-01"}' where recipient = $1`,
    [expired],
  );
  const failed = (): Promise<unknown[]> =>
    backend.sql('select id from outbox where recipient = any ($1)', both);
  expect(await failed()).toHaveLength(2);

  await desk.donations.cancel(id);
  await backend.sql('select private.forget_attempts()');
  expect(await failed()).toEqual([]);
});

test('a company’s enquiry is marked in the inbox and in its notice, and an older page’s is not', async ({
  desk,
  backend,
}) => {
  const message = { name: 'Ana', email: uniqueEmail(), phone: '5512345678', message: 'Queremos un bosque.' };
  await backend.visitor.from('messages').insert(message).throwOnError();
  await backend.visitor
    .from('messages')
    .insert({ ...message, is_company: true })
    .throwOnError();
  for (const isCompany of [true, false]) {
    const { items } = await desk.inbox.messages({ search: message.email, filter: { isCompany } });
    expect(items).toMatchObject([{ isCompany }]);
  }
  const notices = await backend.sql<{ payload: unknown }>(
    `select payload from outbox where payload ->> 'email' = $1 order by created_at`,
    [message.email],
  );
  const context = { language: 'es', siteUrl: 'https://example.org' } as const;
  expect(notices.map(({ payload }) => renderMail('message-notice', payload, context).subject)).toEqual([
    'Nuevo mensaje de Ana',
    'Una empresa quiere sumarse: Ana',
  ]);
});
