import { readWhole } from '@arbolitos/desk/port/list.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { daysAgo, STORED, test } from './fieldWork.ts';
import { deskAt, expect, refusal, signedInDesk } from './support.ts';
import { expectFilters, watch } from './watch.ts';

test('every call about field work, care and news sends what the database reads, and reads what it answers', async ({
  backend,
  batch,
  luz,
}) => {
  const { field, care, news, plantings } = await signedInDesk(
    backend.apiUrl,
    await addStaffMember(backend.service),
  );
  const untried = watch({ field, care, news });
  const [dead, disputed, undone] = batch.treeIds;
  const [planted, today] = [{ on: daysAgo(200) }, { on: daysAgo(0) }];

  const member = (await care.crew(batch.id)).find(({ email }) => email === luz.email)!;
  await care.give(batch.id, member.id, false);
  expect(await care.crew(batch.id)).toContainEqual({ ...member, hasBatch: false });
  await care.give(batch.id, member.id, true);

  for (const tree of batch.treeIds) expect(await field.send(batch.plant(tree, planted), [])).toEqual(STORED);
  await care.undoTree!(undone);
  expect((await field.batches({ filter: { id: batch.id } })).items).toMatchObject([{ plantedCount: 2 }]);
  expect((await field.trees({ filter: { batchId: batch.id } })).items).toContainEqual(
    expect.objectContaining({ id: undone, state: 'reserved' }),
  );
  await field.send(batch.plant(undone, planted), []);
  await plantings.notify(batch.id);
  expect(await readWhole(care.due, { filter: { months: [6] } })).toContainEqual(
    expect.objectContaining({ plantingId: batch.id, months: 6 }),
  );

  await field.send(batch.count(2, 3, today), []);
  const [count] = (await care.counts({ filter: { plantingId: batch.id } })).items;
  await care.setCountWithdrawn(count!.id, true);
  expect((await care.counts({ filter: { plantingId: batch.id } })).items).toEqual([
    { ...count, isWithdrawn: true },
  ]);

  await field.send(batch.visit(disputed, 'alive', today), []);
  const rival = batch.visit(disputed, 'dead', today);
  await luz.field.send(rival, []);
  await care.decide(rival.key, 'set_aside');
  const [held] = (await care.held({ search: disputed, filter: { isDecided: true } })).items;
  expect(held).toMatchObject({ reason: 'visits_disagree', decision: 'set_aside' });
  const [visit] = (await care.visits({ filter: { treeId: disputed } })).items;
  await care.setVisitWithdrawn(visit!.id, true);
  expect((await care.visits({ filter: { treeId: disputed } })).items).toEqual([
    { ...visit, isWithdrawn: true },
  ]);

  await field.send(batch.visit(dead, 'dead', today), []);
  const [toReplace] = (await care.toReplace({ filter: { plantingId: batch.id } })).items;
  await expectFilters(care.toReplace, toReplace!, {
    plantingId: { keeps: batch.id, drops: randomUUID() },
    isQueued: { keeps: false, drops: true },
    isReserved: { keeps: false, drops: true },
  });
  expect(await care.replace([dead])).toBe(1);

  await field.send(batch.visit(undone, 'alive', today), []);
  const { ready } = await news.audience();
  expect(ready).toBeGreaterThan(0);
  expect(await news.send('')).toBe(ready);
  // It went to the donors of earlier tests too, and would stand before a later test's mail.
  await backend.sql(`delete from outbox where status = 'pending'`);

  expect([...untried]).toEqual([]);
});

test('every call about members sends what the database reads, and reads what it answers', async ({
  backend,
}) => {
  const { members } = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service));
  const untried = watch({ members });
  const [email, withdrawn] = [uniqueEmail(), uniqueEmail()];
  const listed = async (address: string) =>
    (await readWhole(members.list)).find((member) => member.email === address);
  const latestToken = async () => /#t=(\w+)/.exec((await backend.mailTo(email)).at(-1)!.text!)![1]!;

  for (const address of [email, withdrawn])
    await members.invite({ key: randomUUID(), email: address, role: 'field', language: 'es' });
  await members.withdrawInvitation(withdrawn);
  expect(await listed(withdrawn)).toBeUndefined();
  await members.resendInvitation(email);
  expect(await members.readLink(await latestToken())).toEqual({ email, role: 'field' });
  await members.choosePassword(await latestToken(), 'ocotes y encinos');
  await members.setRole(email, 'office', 'field');
  expect(await listed(email)).toMatchObject({ role: 'office', status: 'active' });

  await members.requestReset(email, 'en');
  await members.choosePassword(await latestToken(), 'pinos y oyameles');
  const signIn = () => deskAt(backend.apiUrl).session.signIn(email, 'pinos y oyameles');
  expect(await signIn()).toEqual({ email, role: 'office' });
  await members.remove(email);
  expect(await refusal(signIn())).toBe('wrong_credentials');

  expect([...untried]).toEqual([]);
});
