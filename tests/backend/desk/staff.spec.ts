import { deviceStorage } from '@arbolitos/desk/supabase/deviceStorage.ts';
import { SESSION_KEY } from '@arbolitos/desk/supabase/session.ts';
import { addFirstMember, FIRST_MEMBER, runStaffCommand } from '@arbolitos/local/staffCommand.ts';
import { startBackend } from '@arbolitos/local/startBackend.ts';
import { addStaff, removeStaff, resetStaff } from '@arbolitos/server/desk/staff.ts';
import { rmSync } from 'node:fs';
import { clientOf, temporaryFolder, uniqueEmail } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { deskAt, expect, picture, refusal, signedInDesk, test } from './support.ts';

const passwordIn = (report: string): string => report.split(/\s/).at(-1)!;

test('a login outlives a reload, is renewed when due, and ends with signing out', async ({ backend }) => {
  const { email, password } = await addStaffMember(backend.service);
  const storage = deviceStorage();
  const reload = () => deskAt(backend.apiUrl, storage);
  expect(await reload().session.current()).toBeNull();
  expect(await refusal(reload().today.load())).toBe('session_expired');
  expect(await refusal(reload().session.signIn(email, 'another password'))).toBe('wrong_credentials');
  expect(await reload().session.signIn(` ${email.toUpperCase()} `, password)).toEqual({
    email,
    role: 'admin',
  });

  storage.setItem(
    SESSION_KEY,
    JSON.stringify({ ...JSON.parse(storage.getItem(SESSION_KEY)!), expires_at: 1 }),
  );
  expect(await reload().session.current()).toEqual({ email, role: 'admin' });

  const copied = storage.getItem(SESSION_KEY)!;
  await reload().session.signOut();
  expect(await reload().session.current()).toBeNull();
  storage.setItem(SESSION_KEY, copied);
  expect(await refusal(reload().today.load())).toBe('session_expired');
});

test('having no signal is not being signed out, and signing out needs none', async ({ backend }) => {
  const desk = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service));
  const jpeg = await picture();
  const realFetch = globalThis.fetch;
  globalThis.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  try {
    expect(await refusal(desk.session.current())).toBe('unreachable');
    expect(await refusal(desk.publishing.uploadPicture(jpeg))).toBe('unreachable');
    await desk.session.signOut();
  } finally {
    globalThis.fetch = realFetch;
  }
  expect(await desk.session.current()).toBeNull();
});

test('an account grants nothing, and whoever made it loses it when the address joins', async ({
  backend,
}) => {
  const account = { email: uniqueEmail(), password: 'chosen by a stranger' };
  await backend.service.auth.admin.createUser(account);
  expect(await refusal(signedInDesk(backend.apiUrl, account))).toBe('not_staff');
  const stranger = clientOf(backend.apiUrl);
  await stranger.auth.signInWithPassword(account);

  await signedInDesk(backend.apiUrl, await addStaff(backend.service, account.email));
  expect((await stranger.from('staff').select()).data).toEqual([]);
  expect(await refusal(signedInDesk(backend.apiUrl, account))).toBe('wrong_credentials');
});

test('a reset and a removal each lock out an open desk at once', async ({ backend, desk }) => {
  const first = await addStaffMember(backend.service);
  const before = await signedInDesk(backend.apiUrl, first);
  const after = await signedInDesk(backend.apiUrl, await resetStaff(backend.service, first.email));
  expect(await refusal(before.inbox.messages())).toBe('session_expired');
  expect(await refusal(before.publishing.uploadPicture(await picture()))).toBe('session_expired');
  await after.inbox.messages();

  await backend.sql('delete from staff where email = $1', [first.email]);
  expect(await refusal(after.inbox.messages())).toBe('not_staff');

  const again = await signedInDesk(backend.apiUrl, await addStaff(backend.service, first.email));
  await removeStaff(backend.service, first.email);
  expect(await refusal(again.inbox.messages())).toBe('session_expired');
  expect((await desk.audit.list({ search: first.email })).items.map(({ action }) => action)).toEqual([
    'staff_removed',
    'staff_added',
    'staff_reset',
    'staff_added',
  ]);
});

test('a member chooses a password, which ends their other sessions', async ({ backend }) => {
  const member = await addStaffMember(backend.service);
  const [here, elsewhere] = [
    await signedInDesk(backend.apiUrl, member),
    await signedInDesk(backend.apiUrl, member),
  ];
  expect(await refusal(here.session.changePassword('short'))).toBe('weak_password');
  await here.session.changePassword('ocotes y encinos');
  expect(await here.session.current()).toEqual({ email: member.email, role: 'admin' });
  expect(await elsewhere.session.current()).toBeNull();
  await signedInDesk(backend.apiUrl, { ...member, password: 'ocotes y encinos' });
});

test('the command reaches a project by its address and key, and says what is wrong', async ({ backend }) => {
  const env = { SUPABASE_URL: backend.apiUrl, SUPABASE_SECRET_KEY: backend.secretKey };
  const run = (...args: string[]) => runStaffCommand(args, env, 'unused');
  const email = uniqueEmail();
  await expect(run('reset', email)).rejects.toThrow('is not a member');
  await signedInDesk(backend.apiUrl, { email, password: passwordIn(await run('add', email.toUpperCase())) });
  expect(await run('list')).toContain(email);
  expect(await run('roles')).toContain(`admin   ${email}`);
  await run('role', email, 'office');
  await run('reset', email);
  expect(await run('roles')).toContain(`office  ${email}`);
  const volunteer = uniqueEmail();
  await expect(run('add', volunteer, 'boss')).rejects.toThrow('not a role');
  await run('add', volunteer, 'field');
  expect(await run('roles')).toContain(`field   ${volunteer}`);
  await expect(run('add', email)).rejects.toThrow('is a member already');
  await expect(run('add', 'ana@example')).rejects.toThrow('not an e-mail address');
  await expect(run('promote', email)).rejects.toThrow('Usage');
  await expect(runStaffCommand(['list'], { SUPABASE_URL: backend.apiUrl }, 'unused')).rejects.toThrow(
    'set both',
  );
});

test('the first start makes one member, and the command works with the backend running or not', async () => {
  const dataDir = temporaryFolder();
  const run = (...args: string[]) => runStaffCommand(args, {}, dataDir);
  const backend = await startBackend({ port: 0, dataDir, samples: false, timers: false });
  try {
    await signedInDesk(backend.apiUrl, (await addFirstMember(backend))!);
    await expect(run('remove', FIRST_MEMBER)).rejects.toThrow('is the last admin. First add another');
    await expect(run('role', FIRST_MEMBER, 'office')).rejects.toThrow('is the last admin');
    await run('add', 'ana@example.org');
    await run('remove', FIRST_MEMBER);
    expect(await addFirstMember(backend)).toBeUndefined();
    await backend.stop();
    expect(await run('list')).toMatch(/:\nana@example.org$/);
  } finally {
    await backend.stop();
    rmSync(dataDir, { recursive: true });
  }
});
