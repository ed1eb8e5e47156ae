import type { Desk } from '@arbolitos/desk/port/api.ts';
import { deskAt, expect, refusal, signedInDesk, test } from '../backend/desk/support.ts';
import { addStaffMember } from '../support/staff.ts';
import { behindLock } from './behindLock.ts';

const CHANGES: Record<string, (desk: Desk, email: string) => Promise<void>> = {
  demote: (desk, email) => desk.members!.setRole(email, 'office'),
  remove: (desk, email) => desk.members!.remove(email),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test(`one admin is left when the only two ${name} each other, or themselves, at once`, async ({
    backend,
  }) => {
    const others = await backend.sql<{ email: string }>(
      `update staff set role = 'field' where role = 'admin' returning email`,
    );
    try {
      for (const isMutual of [true, false]) {
        await backend.sql(`update staff set role = 'field' where role = 'admin'`);
        const pair = [await addStaffMember(backend.service), await addStaffMember(backend.service)];
        const desks = await Promise.all(pair.map((admin) => signedInDesk(backend.apiUrl, admin)));
        const targets = isMutual ? [...pair].reverse() : pair;
        const answers = await behindLock(backend, { table: 'audit_log', count: 2 }, () =>
          Promise.all(desks.map((desk, index) => refusal(change(desk, targets[index]!.email)))),
        );
        const shutOut = name === 'demote' ? 'forbidden' : 'session_expired';
        expect(new Set(answers)).toEqual(new Set(['not refused', isMutual ? shutOut : 'last_admin']));
        expect(await backend.sql(`select from staff where role = 'admin'`)).toHaveLength(1);
      }
    } finally {
      await backend.sql(`update staff set role = 'admin' where email = any ($1)`, [
        others.map(({ email }) => email),
      ]);
    }
  });
}

test('of two passwords sent with one link at once, only the one that was accepted is set', async ({
  backend,
}) => {
  const { email } = await addStaffMember(backend.service, 'office');
  const links = deskAt(backend.apiUrl).members!;
  await links.requestReset(email, 'es');
  const [, token = ''] = /#t=(\w+)/.exec((await backend.mailTo(email))[0]!.text!)!;
  const passwords = ['ocotes y encinos', 'oyameles y cedros'];
  const answers = await behindLock(backend, { table: 'private.member_links', count: 2 }, () =>
    Promise.all(passwords.map((password) => refusal(links.choosePassword(token, password)))),
  );
  expect([...answers].sort()).toEqual([expect.stringMatching(/^link_(in_use|expired)$/), 'not refused']);
  await signedInDesk(backend.apiUrl, { email, password: passwords[answers.indexOf('not refused')]! });
});
