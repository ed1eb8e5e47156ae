import { attachAll, type Attempt } from '@arbolitos/desk/views/cfdiDrop/rules/attachAll.ts';
import { matchCfdis } from '@arbolitos/desk/views/cfdiDrop/rules/matchCfdis.ts';
import { pairFiles } from '@arbolitos/desk/views/cfdiDrop/rules/pairFiles.ts';
import { isReady, planOf, type Row } from '@arbolitos/desk/views/cfdiDrop/rules/planOf.ts';
import { readFiles } from '@arbolitos/desk/views/cfdiDrop/rules/readFiles.ts';
import { randomInt, randomUUID } from 'node:crypto';
import { cfdiOf, expect, giftOf, pdf, refusal, test, type WholeDesk } from '../desk/support.ts';
import { times, type World } from '../donations/support.ts';

const DETAILS = { legalName: 'Ana Ruiz', postalCode: '01000', regime: '605', use: 'D04', language: 'es' };

const newRfc = (): string => `DROP800101${randomInt(100, 1000)}`;

/** A monthly gift of $35 with its requests, paid on the 15th of the first months of 2019. */
async function monthlyDonor(world: World, months: number) {
  const rfc = newRfc();
  const gift = await world.donate({ pledge: { kind: 'monthly', amount: 3_500 } });
  for (let month = 1; month < months; month++) await world.stripe.renew(gift.checkoutId);
  await world.backend.sql(
    `update payments set paid_at = make_timestamptz(2019, number, 15, 23, 30, 0, 'America/Mexico_City')
     where donation_id = (select id from donations where receipt_token = $1)`,
    [gift.receiptToken],
  );
  const ask = (changes = {}) => world.ask('tax-receipt', { ...DETAILS, ...changes, rfc, donation: gift });
  await ask();
  return { gift, rfc, ask };
}

const filesOf = (rfc: string, day: string, total = '35.00'): File[] => [
  new File([cfdiOf(rfc, total, { date: `${day}T23:45:00` })], `${day}.xml`),
  new File([pdf(day)], `${day} (1).PDF`),
];

/** As the view does. `pick` answers a CFDI with the number of its first payment. */
async function preview({ cfdiDrop }: WholeDesk, files: File[], pick?: number): Promise<Row[]> {
  const pairing = pairFiles(await readFiles(files));
  const cfdis = pairing.invoices.map(({ cfdi }) => cfdi);
  const known = await cfdiDrop.candidates(
    cfdis.map(({ rfc }) => rfc),
    cfdis.map(({ id }) => id),
  );
  const verdicts = matchCfdis(pairing.invoices, known);
  const answers = [...verdicts].map(([id, verdict]) => {
    const covers = 'covers' in verdict ? verdict.covers : [];
    return [id, { cover: covers.find(({ payments }) => payments[0].paymentNumber === pick)?.key }];
  });
  return planOf(pairing, verdicts, Object.fromEntries(answers));
}

async function confirm({ cfdiDrop }: WholeDesk, rows: Row[]): Promise<unknown[]> {
  const attempts: Attempt[] = [];
  await attachAll(cfdiDrop, rows.filter(isReady), (attempt) => attempts.push(attempt));
  return attempts.map((attempt) => ('failure' in attempt ? attempt.failure : attempt.receipt.state));
}

async function requestsOf({ cfdiDrop }: WholeDesk, rfc: string) {
  return (await cfdiDrop.candidates([rfc], [])).requests.sort((a, b) => a.paymentNumber - b.paymentNumber);
}

async function invoicesMailed({ backend }: World, email: string | null): Promise<number> {
  await backend.runJob('send-mail');
  return (await backend.mailTo(email!)).filter(({ attachments }) => attachments?.length).length;
}

test('a donor’s months find their CFDIs, and neither a preview nor a second go mails anybody', async ({
  desk,
  world,
}) => {
  const { rfc } = await monthlyDonor(world, 4);
  const files = [
    ...filesOf(rfc, '2019-04-30', '70.000000'),
    ...filesOf(rfc, '2019-02-15'),
    ...filesOf(rfc, '2019-01-17'),
  ];
  const before = await requestsOf(desk, rfc);
  const rows = await preview(desk, files);
  expect([await requestsOf(desk, rfc), await invoicesMailed(world, before[0]!.email)]).toEqual([before, 0]);

  // The second time stands for answers that were lost.
  for (let go = 0; go < 2; go++) expect(await confirm(desk, rows)).toEqual(['issued', 'issued', 'issued']);
  const pdfs = before.map(async ({ paymentId }) =>
    (await desk.taxReceipts.download(paymentId, 'pdf')).text(),
  );
  expect((await Promise.all(pdfs)).map((text) => text.split('\n')[1])).toEqual([
    '2019-01-17',
    '2019-02-15',
    '2019-04-30',
    '2019-04-30',
  ]);
  const again = await preview(desk, files);
  expect(again.map(({ verdict }) => verdict.kind)).toEqual(['attached', 'attached', 'attached']);
  expect([await confirm(desk, again), await invoicesMailed(world, before[0]!.email)]).toEqual([[], 3]);
});

test('a CFDI goes to the payments that were shown, or to none if a donor or colleague changed one', async ({
  desk,
  world,
}) => {
  const { rfc, ask } = await monthlyDonor(world, 3);
  const twoMonths = filesOf(rfc, '2019-02-16', '70');
  const beforeCorrection = await preview(desk, twoMonths);
  await ask({ postalCode: '06700' });
  expect(await confirm(desk, beforeCorrection)).toEqual(['changed_meanwhile']);

  // January and March would still add up to its total.
  const beforeColleague = await preview(desk, twoMonths);
  await confirm(desk, await preview(desk, filesOf(rfc, '2019-02-15')));
  expect(await confirm(desk, beforeColleague)).toEqual(['changed_meanwhile']);
  expect((await requestsOf(desk, rfc)).map(({ state }) => state)).toEqual([
    'requested',
    'issued',
    'requested',
  ]);
});

test('a wrong match is taken off, with its unsent mail and its files, and goes to the right payment', async ({
  desk,
  world,
}) => {
  const { rfc } = await monthlyDonor(world, 2);
  const files = filesOf(rfc, '2019-02-16');
  const [waiting] = await requestsOf(desk, rfc);
  const stored = () =>
    world.backend.sql(`select name from storage.objects where bucket_id = 'tax-receipts' order by 1`);
  const storedBefore = await stored();
  await confirm(desk, await preview(desk, files, 1));
  const { paymentId, version, email, confirmationId, cfdiId } = (await requestsOf(desk, rfc))[0]!;

  expect(await refusal(desk.cfdiDrop.detach(paymentId, waiting!.version))).toBe('changed_meanwhile');
  await times(2, () => desk.cfdiDrop.detach(paymentId, version));
  expect([await stored(), await invoicesMailed(world, email)]).toEqual([storedBefore, 0]);
  const { items } = await desk.audit.list({ filter: { action: 'tax_receipt_detached' } });
  expect(items.filter(({ subject }) => subject === confirmationId)).toMatchObject([{ details: { cfdiId } }]);

  await confirm(desk, await preview(desk, files));
  expect(await requestsOf(desk, rfc)).toMatchObject([waiting!, { cfdiId }]);
});

test('a replacement is asked about, and a CFDI that was cancelled is not attached again', async ({
  desk,
  world,
}) => {
  const rfc = newRfc();
  const gift = await desk.donations.record(giftOf());
  await world.ask('tax-receipt', { ...DETAILS, rfc, donation: { receiptToken: gift.receiptToken } });
  const { paymentId } = (await requestsOf(desk, rfc))[0]!;
  const repay = (amount: number) =>
    desk.donations.setRepayment!(paymentId, { amount, repaidOn: '2025-01-11' });
  await confirm(desk, await preview(desk, filesOf(rfc, '2025-01-10', '105')));
  await repay(3_500);

  const replacement = filesOf(rfc, '2025-01-12', '70');
  expect(await preview(desk, replacement)).toMatchObject([{ doubt: 'replacement' }]);
  expect(await confirm(desk, await preview(desk, replacement, 1))).toEqual(['issued']);

  await repay(7_000);
  await desk.taxReceipts.markCancelled!(paymentId);
  expect(await preview(desk, replacement)).toMatchObject([{ verdict: { obstacle: 'cancelled' } }]);
});

test('a CFDI that may be for the same donor’s gift with no request is asked about', async ({
  desk,
  world,
}) => {
  const rfc = newRfc();
  const { receiptToken, email } = await desk.donations.record(giftOf());
  await world.ask('tax-receipt', { ...DETAILS, rfc, donation: { receiptToken } });
  const files = filesOf(rfc, '2025-01-21', '105');
  expect(await preview(desk, files)).toMatchObject([{ verdict: { kind: 'sure' } }]);
  await desk.donations.record(giftOf({ email, receivedOn: '2025-01-20' }));
  expect(await preview(desk, files)).toMatchObject([{ doubt: 'nearerUnrequested' }]);
});

test('a payment in a global invoice is asked about, and an outside invoice’s folio is never attached', async ({
  desk,
  world,
}) => {
  const rfc = newRfc();
  const day = '2017-08-10';
  const { receiptToken, payments } = await desk.donations.record(giftOf({ receivedOn: day }));
  const other = await desk.donations.record(giftOf({ receivedOn: day }));
  const [elsewhere, global] = [randomUUID(), randomUUID()];
  for (const [kind, cfdiId, id] of [
    ['global', global, payments[0]!.id],
    ['elsewhere', elsewhere, other.payments[0]!.id],
  ] as const)
    await desk.invoicing.recordOutside({ key: randomUUID(), kind, cfdiId, filter: { id } });
  await world.ask('tax-receipt', { ...DETAILS, rfc, donation: { receiptToken } });
  expect(await preview(desk, filesOf(rfc, day, '105'))).toMatchObject([{ doubt: 'inGlobal' }]);

  const xml = cfdiOf(rfc, '105', { uuid: elsewhere });
  expect(await preview(desk, [new File([xml], 'a.xml')])).toMatchObject([
    { verdict: { obstacle: 'outside' } },
  ]);
  expect(await refusal(desk.taxReceipts.attach(payments[0]!.id, { pdf: pdf(), xml }))).toBe('cfdi_in_use');
});
