import { expect, test, times } from '../backend/donations/support.ts';
import { openForest } from '../backend/personalForests/support.ts';
import { behindLock } from './behindLock.ts';

test('two gifts that reach the goal together are told once, by runs that overlap', async ({
  world,
  backend,
}) => {
  const { slug: forest, email } = await openForest(backend, { goal: 6 });
  const codes = await times(2, () => world.newGiftCode(100_000));
  await behindLock(backend, { table: 'outbox', count: 2 }, () =>
    Promise.all(codes.map((giftCode) => world.start({ forest, method: 'gift', giftCode }))),
  );

  const run = 'select queue_forest_mail()';
  await behindLock(backend, { table: 'outbox', count: 1, meanwhile: run }, () => backend.sql(run));
  const mail = await backend.sql<{ kind: string }>(
    'select kind from outbox where recipient = $1 order by 1',
    [email],
  );
  expect(mail.map(({ kind }) => kind)).toEqual(['forest-confirm', 'forest-first-gift', 'forest-goal']);
});

test('erasing an owner does not wait for a gift in progress, which may be waiting for it', async ({
  world,
  backend,
}) => {
  const { slug: forest, email } = await openForest(backend);
  const erase = `select private.erase_forests('${email}')`;
  const code = await world.newGiftCode(100_000);
  let giving: Promise<unknown> | undefined;
  await expect(
    behindLock(backend, { table: 'trees', count: 1, meanwhile: erase }, () => {
      giving = world.start({ forest, method: 'gift', giftCode: code });
      return giving;
    }),
  ).rejects.toThrow('could not obtain lock');
  await giving;

  const trees = async () => (await backend.visitor.rpc('forest_summary', { slug: forest })).data?.trees;
  expect(await trees()).toBe(3);
  await backend.sql(erase);
  expect(await trees()).toBeUndefined();
});
