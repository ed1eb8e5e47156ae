import { CODE_ALPHABET, parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { expect, giftOf, refusal, test, treesOf } from './support.ts';

test('the start of an ID finds its donation and its trees, however it is typed', async ({ desk, world }) => {
  const gift = await desk.donations.record(giftOf());
  const [tree] = await treesOf(desk, gift);
  const start = gift.confirmationId.slice(0, 10);
  const loosely = start.toLowerCase().replace('-', ' ').replace(/0/g, 'o');
  for (const search of [
    start,
    start.slice(0, 8),
    start.slice(4),
    loosely,
    gift.confirmationId.slice(0, 13),
  ]) {
    expect((await desk.donations.list({ search })).items, search).toContainEqual(gift);
  }
  for (const search of [start, tree!.id.slice(0, 10)]) {
    expect((await desk.trees.list({ search })).items, search).toContainEqual(tree);
  }

  const unpaid = await world.receipt(await world.start());
  expect((await desk.donations.list({ search: unpaid.confirmationId.slice(0, 10) })).items).toHaveLength(1);
  expect((await desk.donations.list({ search: "PAY-%'" })).items).toEqual([]);
});

test('a start or a name that passes for a whole ID still finds its tree', async ({ desk, backend }) => {
  const passing = (start: string) => [...CODE_ALPHABET].map((last) => start + last).find(parseTreeId)!;
  const [treeStart, giftStart, name] = [passing('ARB-09MW-'), passing('PAY-09K3'), passing('MARTA20')];
  const gift = await desk.donations.record(giftOf({ treeNames: [name] }));
  const named = (await treesOf(desk, gift)).find((tree) => tree.name === name)!;
  const id = passing(`${treeStart}3S`);
  await backend.sql('update trees set id = $1 where id = $2', [id, named.id]);
  await backend.sql('update donations set confirmation_id = $1 where id = $2', [
    `${giftStart}V-352165`,
    gift.id,
  ]);
  for (const search of [treeStart, giftStart, name, id, id.slice(4)]) {
    const { items } = await desk.trees.list({ search });
    expect(
      items.map((tree) => tree.id),
      search,
    ).toContain(id);
  }
});

test('the log names the donor, the sender and the batch, until they are erased', async ({
  desk,
  backend,
}) => {
  const gift = await desk.donations.record(giftOf());
  const id = randomUUID();
  await backend.visitor
    .from('messages')
    .insert({ id, name: 'Eva', email: gift.email, phone: '55123456', message: 'Quiero plantar.' });
  await desk.inbox.setMessageStatus(id, 'leido');
  await desk.giftCodes.issue({
    key: randomUUID(),
    label: 'Feria',
    count: 1,
    amount: 100,
    expiresOn: null,
    buyer: null,
  });
  const names = async (size: number) => (await desk.audit.list({ size })).items.map(({ about }) => about);
  expect(await names(3)).toEqual(['Feria', 'Eva', 'Ana Ruiz']);
  await desk.personalData.erase(gift.email!);
  expect(await names(4)).toEqual([null, 'Feria', null, null]);
});

test('a short transfer reaches the desk, and again when more arrives', async ({ desk, world }) => {
  const gift = await world.start();
  const flagged = async () =>
    (await desk.donations.list({ filter: { needsAttention: true }, search: gift.form.donor.email })).items;
  const waiting = async () => (await desk.today.load()).paymentsNeedingAttention.count;
  const before = await waiting();
  await world.stripe.pay(gift.checkoutId, 'spei');
  await world.stripe.transfer(gift.checkoutId, 10_000);
  const [short] = await flagged();
  expect(short).toMatchObject({ status: 'waiting', unmatched: { amount: 10_000, isNew: true } });
  expect(await waiting()).toBe(before + 1);

  await desk.donations.clearUnmatched!(short!.id, 10_000);
  expect(await flagged()).toEqual([]);
  await world.stripe.transfer(gift.checkoutId, 1_000);
  expect(await refusal(desk.donations.clearUnmatched!(short!.id, 10_000))).toBe('changed_meanwhile');
  expect(await flagged()).toMatchObject([{ status: 'paid', unmatched: { amount: 500 } }]);
});

test('letter case, accents and spacing make no second row on the leaderboard', async ({ desk, world }) => {
  const email = uniqueEmail();
  const give = (publicName: string, from = email) =>
    desk.donations.record(giftOf({ email: from, listing: { publicName, donorType: 'company' } }));
  const rows = async () => (await world.leaderboard()).company.filter(({ name }) => /^vivero/i.test(name));
  await give('Vivero Peñón');
  const shouted = await give('VIVERO PEÑON');
  await give('ViveroPeñon');
  await give('Vivero Peñón', uniqueEmail());
  expect(await rows()).toEqual([
    { name: 'Vivero Peñón', trees: 9 },
    { name: 'Vivero Peñón', trees: 3 },
  ]);
  await desk.donations.setPublicNameHidden(shouted.id, true);
  expect(await rows()).toEqual([{ name: 'Vivero Peñón', trees: 3 }]);
});

test('Today tells of a limit that is refusing everyone', async ({ desk, backend }) => {
  await backend.sql('delete from private.refusals');
  const attempt = () =>
    backend.service.rpc('count_attempt', { bucket: 'gifts-links', per_hour: 1, subject: 'everyone' });
  await attempt();
  expect((await desk.today.load()).refusingLimits).toEqual([]);
  await attempt();
  expect((await desk.today.load()).refusingLimits).toMatchObject([{ bucket: 'gifts-links', refused: 1 }]);
});

test('the search for a donor can be answered from its index', async ({ backend }) => {
  // One statement, since a server's next one may get another connection. So few rows would be read one by one.
  const explaining = backend.sql(`do $$ declare plan json; begin
    set local enable_seqscan = off;
    execute 'explain (format json) select from donations where ' || private.donor_condition('ana:*') into plan;
    raise exception '%', plan;
  end $$`);
  await expect(explaining).rejects.toThrow('"Index Name": "donations_by_donor"');
});
