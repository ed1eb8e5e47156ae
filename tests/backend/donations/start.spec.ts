import { parseConfirmationId } from '@arbolitos/domain/donations/codes.ts';
import { PUBLIC_NAME_MAX_LENGTH, TREE_NAME_MAX_LENGTH } from '@arbolitos/domain/donations/fields.ts';
import { PROVIDERS, type Pledge } from '@arbolitos/domain/donations/kinds.ts';
import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import { MAX_ONLINE_AMOUNT } from '@arbolitos/domain/donations/pledge.ts';
import { NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { createDependencies } from '@arbolitos/server/core/dependencies.ts';
import { serveFunction } from '@arbolitos/server/core/serveFunction.ts';
import { donations } from '@arbolitos/server/donations/donations.ts';
import { expect, formOf, test } from './support.ts';

const PLEDGES: [Pledge, number, number][] = [
  [{ kind: 'tree', treeCount: 4 }, 14_000, 4],
  [{ kind: 'photo', treeNames: ['Ceiba', 'Luna'] }, 13_000, 2],
  [{ kind: 'single', amount: 10_400 }, 10_400, 2],
  [{ kind: 'single', amount: 2_000 }, 2_000, 0],
];

for (const method of [...PROVIDERS, 'gift'] as const) {
  test(`${method} pays each kind of single gift`, async ({ world }) => {
    for (const [pledge, amount, treeCount] of PLEDGES) {
      const gift = await world.start({ method, pledge, giftCode: await world.newGiftCode(amount) });
      if (method !== 'gift') await world.pay(gift);
      const receipt = await world.receipt(gift);
      expect(receipt).toMatchObject({ status: 'paid', amount, treeCount, form: { pledge } });
      expect(receipt.trees.map(({ withPhoto }) => withPhoto)).toEqual(
        Array(treeCount).fill(pledge.kind === 'photo'),
      );
      expect(parseConfirmationId(receipt.confirmationId)).toBe(receipt.confirmationId);
    }
  });
}

test('the receipt is mailed in the donor’s language, and their text stays text', async ({
  world,
  backend,
}) => {
  const { email } = formOf().donor;
  const donor = {
    email: ` ${email.toUpperCase()} `,
    firstName: '<b>Łukasz</b>\r\nBcc: x',
    lastName: "O'Neil",
  };
  const treeNames = ['{{name}}', "'); --", '{a,"b"}\\', 'NULL'];
  const gift = await world.donate({ language: 'en', donor, pledge: { kind: 'photo', treeNames } });
  const { trees, confirmationId } = await world.receipt(gift);
  expect(trees.map(({ name }) => name)).toEqual(treeNames);

  const [mail, ...others] = await backend.mailTo(email);
  expect(others).toEqual([]);
  const facts = ['<b>Łukasz</b> Bcc: x', confirmationId, trees[0]!.id, ...treeNames];
  for (const fact of [...facts, receiptPath('en', gift.receiptToken)]) expect(mail!.text).toContain(fact);
  expect(mail!.html).not.toContain('<b>Łukasz');
});

test('a method that is not configured is neither offered nor taken', async ({ world, backend }) => {
  expect(await world.ask('methods', {})).toMatchObject({ methods: ['stripe', 'paypal', 'gift'] });
  const env = Object.fromEntries(Object.entries(backend.env).filter(([name]) => !name.startsWith('PAYPAL')));
  const serve = serveFunction(donations, createDependencies(env, NODE_CLIENT_OPTIONS));
  const ask = async (action: string, body: object) => {
    const init = { method: 'POST', body: JSON.stringify(body) };
    return (await serve(new Request(`${backend.apiUrl}/donations/${action}`, init))).json();
  };
  expect(await ask('methods', {})).toEqual({
    methods: ['stripe', 'gift'],
    paypal: null,
    prices: { tree: 3_500, photo: 6_500, monthlyTrees: [1, 10] },
  });
  expect(await ask('start', formOf({ method: 'paypal' }))).toEqual({ error: 'method_unavailable' });
});

test('a refusal names the faulty field, and stores nothing', async ({ world }) => {
  const form = formOf();
  const faults: [string, object][] = [
    ['pledge.treeCount', { pledge: { kind: 'tree', treeCount: 0 } }],
    ['pledge.treeCount', { pledge: { kind: 'tree', treeCount: 1000 } }],
    ['pledge.treeCount', { pledge: { kind: 'tree', treeCount: 1.5 } }],
    ['pledge.treeNames', { pledge: { kind: 'photo', treeNames: Array(100).fill('Luna') } }],
    ['pledge.treeNames.1', { pledge: { kind: 'photo', treeNames: ['Luna', ' '] } }],
    ['pledge.amount', { pledge: { kind: 'single', amount: 3_550 } }],
    ['pledge.amount', { pledge: { kind: 'monthly', amount: -3_500 } }],
    ['donor.email', { donor: { ...form.donor, email: 'ana@example' } }],
    ['donor.lastName', { donor: { ...form.donor, lastName: '  ' } }],
    ['donor.phone', { donor: { ...form.donor, phone: '--------' } }],
    ['projectSlug', { projectSlug: 'atlantis' }],
    ['method', { method: 'offline' }],
  ];
  for (const [field, changes] of faults) {
    const { error, fields } = await world.refusalOf('start', { ...form, ...changes });
    expect([error, Object.keys(fields!)]).toEqual(['invalid', [field]]);
  }
  for (const amount of [900, MAX_ONLINE_AMOUNT + 100]) {
    const refusal = await world.refusalOf('start', { ...form, pledge: { kind: 'single', amount } });
    expect(refusal).toEqual({ error: 'amount_out_of_range', min: 1_000, max: MAX_ONLINE_AMOUNT });
  }
  expect((await world.refusalOf('start', { ...form, dedication: 'a'.repeat(70_000) })).error).toBe(
    'too_large',
  );
  expect((await world.books({ form })).donations).toBe(0);
});

test('function and database agree on each length, counted as a person counts', async ({ world, backend }) => {
  const { donor } = formOf();
  const limits: [string, number, (text: string) => object][] = [
    ['tree_names[1]', TREE_NAME_MAX_LENGTH, (name) => ({ pledge: { kind: 'photo', treeNames: [name] } })],
    [
      'public_name',
      PUBLIC_NAME_MAX_LENGTH,
      (publicName) => ({ listing: { publicName, donorType: 'person' } }),
    ],
    ['dedication', NAME_MAX_LENGTH, (dedication) => ({ dedication })],
    ['first_name', NAME_MAX_LENGTH, (firstName) => ({ donor: { ...donor, firstName } })],
    ['last_name', NAME_MAX_LENGTH, (lastName) => ({ donor: { ...donor, lastName } })],
  ];
  for (const [column, limit, withText] of limits) {
    const longest = '👩🏽‍🌾'.repeat(limit);
    const gift = await world.donate(withText(longest));
    expect((await world.receipt(gift)).status).toBe('paid');
    expect((await world.refusalOf('start', formOf(withText(`${longest}a`)))).error).toBe('invalid');
    const update = `update donations set ${column} = $1 where receipt_token = $2`;
    await expect(backend.sql(update, [`${longest}a`, gift.receiptToken])).rejects.toThrow('check constraint');
  }
});
