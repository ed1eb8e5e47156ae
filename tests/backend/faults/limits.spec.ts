import * as limits from '@arbolitos/domain/limits.ts';
import { uniqueEmail } from '../../support/backend.ts';
import { expect, formOf, test } from '../donations/support.ts';

// Messages, registrations and donations have this test beside their others.
const HOURLY = [
  ['donations/gifts-link', limits.GIFTS_LINKS_PER_HOUR, () => ({ email: uniqueEmail() })],
  ['donations/start', limits.WRONG_GIFT_CODES_PER_HOUR, () => formOf({ method: 'gift', giftCode: 'ZZZZZZ' })],
  ['donations/tax-receipt', limits.TAX_REQUESTS_PER_HOUR, () => ({})],
] as const;

const FORWARDING = ['x-real-ip', 'x-forwarded-for', 'cf-connecting-ip', 'true-client-ip'];

for (const [name, limit, bodyOf] of HOURLY) {
  test(`${name} stops at ${limit} an hour, though each request claims another address`, async ({
    backend,
  }) => {
    const attempt = (count: number) =>
      backend.callFunction(
        name,
        bodyOf(),
        Object.fromEntries(FORWARDING.map((each) => [each, `192.0.2.${count}`])),
      );
    for (let count = 1; count <= limit; count++) expect((await attempt(count)).status).not.toBe(429);
    expect(await (await attempt(limit + 1)).json()).toMatchObject({
      error: 'rate_limited',
      limit,
      scope: 'address',
    });
  });
}

test('every function that a visitor calls refuses a body over 64 KB', async ({ backend }) => {
  const maxBytes = limits.FUNCTION_BODY_MAX_BYTES;
  const actions = [
    'start',
    'receipt',
    'gift',
    'gifts-link',
    'my-gifts',
    'cancel',
    'change-card',
    'tax-receipt',
  ];
  for (const name of ['certificate', ...actions.map((action) => `donations/${action}`)]) {
    const response = await backend.callFunction(name, '{}'.padEnd(maxBytes + 1));
    expect([response.status, await response.json()], name).toEqual([413, { error: 'too_large', maxBytes }]);
  }
});

test('with no address header, empty posts and retries leave room for a registration', async ({ backend }) => {
  await backend.trustNoAddressHeader();
  const register = async (body: object) =>
    (await backend.callFunction('send-registration-email', body, { 'Idempotency-Key': 'one' })).status;
  const team = () => ({ fullName: 'Ana Ruiz', email: uniqueEmail(), phone: '5512345678' });
  const first = team();
  await register(first);
  await backend.sql(`update private.attempts set total = $1 where bucket = 'registrations'`, [
    limits.REGISTRATIONS_PER_HOUR * limits.SHARED_LIMIT_FACTOR - 1,
  ]);
  const statuses = [];
  for (const body of [{}, first, team(), team(), first]) statuses.push(await register(body));
  expect(statuses).toEqual([400, 200, 200, 429, 200]);
});

test('a donor with a receipt is not counted with the office that has used up its tax requests', async ({
  world,
  backend,
}) => {
  const { receiptToken } = await world.donate();
  await world.refusalOf('tax-receipt', {});
  await backend.sql(`update private.attempts set total = 1000 where bucket = 'tax-receipts'`);
  const tax = { rfc: 'RUAN800101AB1', legalName: 'Ana Ruiz', postalCode: '01000', regime: '605', use: 'D04' };
  const answer = await world.ask('tax-receipt', { ...tax, donation: { receiptToken }, language: 'es' });
  expect(answer).toEqual({ paymentCount: 1, coversRenewals: false });
});
