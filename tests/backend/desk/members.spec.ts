import type { Desk } from '@arbolitos/desk/port/api.ts';
import { readWhole } from '@arbolitos/desk/port/list.ts';
import type { DeskMember, Role } from '@arbolitos/desk/port/members.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { deskAt, DETAILS, expect, giftOf, refusal, signedInDesk, test, wanted } from './support.ts';

const password = 'ocotes y encinos';

async function invited(desk: Desk, role: Role = 'field', email = uniqueEmail()): Promise<string> {
  await desk.members!.invite({ key: randomUUID(), email, role, language: 'es' });
  return email;
}

const tokensMailedTo = async (backend: TestBackend, email: string): Promise<string[]> =>
  (await backend.mailTo(email)).flatMap(({ text }) => /\/admin#t=(\w+)/.exec(text ?? '')?.[1] ?? []);

const listed = async (desk: Desk, email: string): Promise<DeskMember | undefined> =>
  (await readWhole(desk.members!.list)).find((member) => member.email === email);

const linksAt = ({ apiUrl }: TestBackend) => deskAt(apiUrl).members!;

test('an invitation is mailed once, survives being opened, and admits once with its role', async ({
  backend,
  desk,
}) => {
  const email = uniqueEmail();
  const invitation = {
    key: randomUUID(),
    email: email.toUpperCase(),
    role: 'office',
    language: 'en',
  } as const;
  await desk.members!.invite(invitation);
  await desk.members!.invite(invitation);
  expect(await refusal(desk.members!.invite({ ...invitation, role: 'admin' }))).toBe('saved_before_edit');
  expect(await listed(desk, email)).toMatchObject({ role: 'office', status: 'invited' });
  expect(await backend.mailTo(email)).toMatchObject([{ text: expect.stringContaining('/en/admin#t=') }]);
  const [token = ''] = await tokensMailedTo(backend, email);
  const holding =
    'select from (select o::text from outbox o union all select l::text from private.member_links l) r (row) where row ~ $1';
  expect(await backend.sql(holding, [token]), 'once mailed, only its hash is stored').toEqual([]);

  const links = linksAt(backend);
  expect(await links.readLink(token)).toEqual({ email, role: 'office' });
  expect(await refusal(links.choosePassword(token, 'short'))).toBe('weak_password');
  expect(await refusal(links.choosePassword(token, 'ñ'.repeat(37)))).toBe('invalid');
  await links.choosePassword(token, password);
  expect(await refusal(links.choosePassword(token, 'another long password'))).toBe('link_expired');
  expect(await deskAt(backend.apiUrl).session.signIn(email, password)).toEqual({ email, role: 'office' });

  expect(await listed(desk, email)).toMatchObject({ status: 'active', lastSignInAt: expect.any(String) });
  expect(await refusal(invited(desk, 'admin', email))).toBe('already_member');
  expect(await refusal(desk.members!.withdrawInvitation(email))).toBe('already_member');
  expect(await readWhole((query) => desk.members!.list({ ...query, size: 1 }))).toEqual(
    await readWhole(desk.members!.list),
  );
});

test('an invitation ends when it runs out, or is sent again, withdrawn or erased', async ({
  backend,
  desk,
}) => {
  const { members, personalData } = desk as Required<Desk>;
  const links = linksAt(backend);
  const latestLink = async (): Promise<string> => (await tokensMailedTo(backend, email)).at(-1)!;
  const email = await invited(desk);
  const first = await latestLink();
  await backend.sql('update private.member_links set expires_at = now() where email = $1', [email]);
  expect(await refusal(links.choosePassword(first, password))).toBe('link_expired');
  expect(await listed(desk, email)).toMatchObject({ status: 'expired' });

  await members.resendInvitation(email);
  const second = await latestLink();
  await links.readLink(second);
  await members.resendInvitation(email);
  expect(await refusal(links.readLink(second))).toBe('link_expired');
  expect(await refusal(members.resendInvitation(email))).toBe('rate_limited');
  await members.withdrawInvitation(email);
  await members.withdrawInvitation(email);
  expect(await latestLink(), 'the mail that had not left is dropped').toBe(second);
  expect(await listed(desk, email)).toBeUndefined();
  expect((await desk.audit.list({ search: email })).items.map(({ action }) => action)).toEqual([
    'invitation_withdrawn',
    ...Array(3).fill('member_invited'),
  ]);

  const erased = await invited(desk);
  expect(await personalData.export(erased)).toMatchObject({ memberships: [{ role: 'field' }] });
  await personalData.erase(erased);
  expect(await listed(desk, erased)).toBeUndefined();
});

test('an invitation that bounced says so, and works when its mail is tried again', async ({
  backend,
  desk,
}) => {
  const email = await invited(desk);
  const [mail] = await backend.mailTo(email);
  await fetch(`${backend.apiUrl}/local/mail/emails/${mail!.id}/bounce`, { method: 'POST' });
  expect(await listed(desk, email)).toMatchObject({ status: 'undelivered' });
  await desk.today.retryMail((await desk.today.failedMail({ search: email })).items[0]!.id);
  const [bounced, again] = await tokensMailedTo(backend, email);
  expect(await refusal(linksAt(backend).readLink(bounced!))).toBe('link_expired');
  await linksAt(backend).choosePassword(again!, password);
});

test('a forgotten password is reset by mail, which tells a stranger nothing and ends the other sessions', async ({
  backend,
}) => {
  const member = await addStaffMember(backend.service, 'field');
  const phone = await signedInDesk(backend.apiUrl, member);
  const stranger = uniqueEmail();
  const answersFor = async (email: string): Promise<unknown[]> => {
    const answers = [];
    for (let attempt = 0; attempt < 4; attempt++) {
      const response = await backend.callFunction('member-links/forgot', { email });
      answers.push([response.status, await response.text()]);
    }
    return answers;
  };
  const answers = await answersFor(member.email);
  expect(answers).toMatchObject([200, 200, 200, 429].map((status) => [status, expect.any(String)]));
  expect(await answersFor(stranger)).toEqual(answers);
  expect(await backend.mailTo(stranger)).toEqual([]);
  expect(await phone.session.current(), 'asking changes nothing').not.toBeNull();

  const [first, , last] = await tokensMailedTo(backend, member.email);
  expect(await linksAt(backend).readLink(last!)).toEqual({ email: member.email, role: null });
  await linksAt(backend).choosePassword(first!, password);
  expect(await refusal(linksAt(backend).readLink(last!))).toBe('link_expired');
  expect(await phone.session.current()).toBeNull();
  expect(await refusal(signedInDesk(backend.apiUrl, member))).toBe('wrong_credentials');
  expect(await phone.session.signIn(member.email, password)).toMatchObject({ role: 'field' });
});

test('a failure halfway leaves the link good', async ({ backend, desk }) => {
  const email = await invited(desk);
  const [token = ''] = await tokensMailedTo(backend, email);
  for (const table of ['auth.users', 'public.staff']) {
    await backend.sql(`alter table ${table} add constraint broken check (email <> '${email}')`);
    const answer = await refusal(linksAt(backend).choosePassword(token, 'a password that is lost'));
    await backend.sql(`alter table ${table} drop constraint broken`);
    expect(answer).toBe('unreachable');
  }
  await linksAt(backend).choosePassword(token, password);
  await signedInDesk(backend.apiUrl, { email, password });
});

test("the office can neither read an admin's link nor have it sent elsewhere", async ({ backend }) => {
  const { email } = await addStaffMember(backend.service);
  const office = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service, 'office'));
  await office.members!.requestReset(email, 'es');
  const [mail] = await backend.sql<{ token: string }>(
    `update outbox set attempts = 5 where recipient = $1 returning payload ->> 'linkToken' as token`,
    [email],
  );
  const unsent = JSON.stringify(await office.today.failedMail({ search: email }));
  expect(unsent).toContain('password-reset');
  expect(unsent).not.toContain(mail!.token);

  const elsewhere = uniqueEmail();
  const gift = giftOf({ email, pledge: { kind: 'tree', treeCount: 1 } });
  await office.donations.correct((await office.donations.record(gift)).id, { ...gift, email: elsewhere });
  await backend.callFunction('send-registration-email', { email, fullName: 'Ana Ruiz', phone: '5512345678' });
  const [entry] = (await office.inbox.registrations({ search: email })).items;
  await office.inbox.correctRegistration!(entry!.id, { ...entry!, email: elsewhere });
  expect(await tokensMailedTo(backend, elsewhere)).toEqual([]);
  expect(await tokensMailedTo(backend, email)).toEqual([mail!.token]);
});

test('a new role holds at once, and a removal ends access and links but keeps the work', async ({
  backend,
  desk,
}) => {
  const { members, care } = desk as Required<Desk>;
  const member = await addStaffMember(backend.service, 'office');
  const { email } = member;
  const theirs = await signedInDesk(backend.apiUrl, member);
  const gift = giftOf({
    firstName: 'Nicanora',
    dedication: 'Para Nicanora',
    pledge: { kind: 'photo', treeNames: ['Ceiba'] },
  });
  const donation = await theirs.donations.record(gift);
  const batch = await theirs.plantings.record(wanted(1), DETAILS);

  await members.setRole(email, 'field', 'office');
  await members.setRole(email, 'field', 'office');
  expect(await refusal(members.setRole(email, 'admin', 'office'))).toBe('changed_meanwhile');
  expect(await refusal(theirs.donations.get(donation.id))).toBe('forbidden');
  await care.give(batch.id, (await care.crew(batch.id)).find((each) => each.email === email)!.id, true);
  const seen = JSON.stringify([
    await theirs.field!.batches(),
    await theirs.field!.trees({ filter: { batchId: batch.id } }),
  ]);
  expect(seen).toContain('Ceiba');
  for (const secret of ['Nicanora', gift.email!, donation.id, donation.confirmationId])
    expect(seen).not.toContain(secret);
  const count = {
    key: randomUUID(),
    kind: 'count',
    batchId: batch.id,
    on: '2026-03-01',
    lookedAt: 1,
    alive: 1,
  } as const;
  await theirs.field!.send(count, []);

  await members.requestReset(email, 'es');
  const [token = ''] = await tokensMailedTo(backend, email);
  await members.remove(email);
  await members.remove(email);
  expect(await theirs.session.current()).toBeNull();
  expect(await refusal(linksAt(backend).choosePassword(token, password))).toBe('link_expired');
  expect(await refusal(signedInDesk(backend.apiUrl, member))).toBe('wrong_credentials');
  expect((await care.counts({ filter: { plantingId: batch.id } })).items).toMatchObject([{ alive: 1 }]);
  const log = (await desk.audit.list({ search: email })).items;
  expect(log).toContainEqual(expect.objectContaining({ action: 'gift_recorded', actor: email }));
  expect(log.filter(({ subject }) => subject === email)).toMatchObject([
    { action: 'staff_removed' },
    { action: 'batch_given' },
    { action: 'member_role_changed', details: { role: { from: 'office', to: 'field' } } },
    { action: 'staff_added' },
  ]);
  const deletedWithThem = await backend.sql(
    `select conrelid::regclass::text as name from pg_constraint where confrelid = 'staff'::regclass and confdeltype <> 'n'`,
  );
  expect(deletedWithThem).toEqual([{ name: 'private.batch_members' }]);
});
