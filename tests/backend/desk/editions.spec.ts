// The backend runs in this process, so changing the generated list stands for deploying other content.
import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import type { Desk } from '@arbolitos/desk/port/api.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { startBackend } from '@arbolitos/local/startBackend.ts';
import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { temporaryFolder, uniqueEmail, withHelpers, type TestBackend } from '../../support/backend.ts';
import { ROOT } from '../../support/processes.ts';
import { addStaffMember } from '../../support/staff.ts';
import { expect, signedInDesk, test } from './support.ts';

const NEXT = new Date().getFullYear() + 2;
const LATER = NEXT + 1;

function announce(...years: number[]): void {
  const added = years.map((year) => ({
    year,
    name: 'Lemon Challenge',
    date: `${year}-08-28`,
    place: 'Tapalpa',
  }));
  for (const language of LANGUAGES) editions[language].splice(1, Infinity, ...added);
}
test.afterEach(() => announce());

const TEAM = { fullName: 'Ana Ruiz', phone: '5512345678', teamName: 'Los Pinos' };

async function signUp(backend: TestBackend, email: string, changes: object = {}): Promise<unknown> {
  const headers = { 'Idempotency-Key': randomUUID() };
  return (
    await backend.callFunction('send-registration-email', { ...TEAM, email, ...changes }, headers)
  ).json();
}

/** Under which of the desk's filters an address is listed, and what its rows say there. */
async function listed(desk: Desk, email: string): Promise<string[]> {
  const found = [];
  for (const edition of ['next' as const, ...(await desk.inbox.editions!())]) {
    const { items } = await desk.inbox.registrations({ search: email, filter: { edition } });
    for (const item of items) {
      expect(item.edition ?? 'next').toBe(edition);
      found.push(`${edition}${item.isFromWaitingList ? ' from the list' : ''}`);
    }
  }
  expect((await desk.inbox.registrations({ search: email })).items).toHaveLength(found.length);
  return found;
}

test('the waiting list goes to the edition that is added, and comes back if it is removed', async ({
  backend,
  desk,
}) => {
  const email = uniqueEmail();
  await signUp(backend, email, { edition: 2025 });
  expect(await listed(desk, email)).toEqual(['next']);
  announce(NEXT, LATER);
  expect(await listed(desk, email)).toEqual([`${NEXT} from the list`]);
  announce();
  expect(await listed(desk, email)).toEqual(['next']);
});

test('a waiting team that signs up again is confirmed once, and may enter a second edition', async ({
  backend,
  desk,
}) => {
  const email = uniqueEmail();
  await signUp(backend, email);
  announce(NEXT, LATER);
  expect(await signUp(backend, email, { edition: LATER })).toEqual({ registered: true });
  expect(await listed(desk, email)).toEqual([`${LATER}`, `${NEXT} from the list`]);
  expect(await signUp(backend, email, { edition: NEXT, teamName: '' })).toEqual({ registered: true });
  for (const edition of [NEXT, LATER])
    expect(await signUp(backend, email, { edition })).toEqual({ registered: true, repeated: true });
  expect(await listed(desk, email)).toEqual([`${LATER}`, `${NEXT}`]);

  const mails = await backend.mailTo(email);
  expect(mails).toHaveLength(3);
  expect(mails.find(({ subject }) => subject.endsWith(`${NEXT}`))!.text).toContain('Equipo: Los Pinos');
  announce();
  expect(await listed(desk, email), 'entries outlive their content').toEqual([`${LATER}`, `${NEXT}`]);
});

for (const [page, edition] of [
  ['its own page', NEXT],
  ['a page that was opened before it was added', 2025],
  ['a client that names no edition', undefined],
] as const) {
  test(`a sign-up from ${page} enters the open edition, whose e-mails say so`, async ({ backend, desk }) => {
    const email = uniqueEmail();
    announce(NEXT);
    await signUp(backend, email, { edition, language: 'en' });
    expect(await listed(desk, email)).toEqual([`${NEXT}`]);

    const { subject, text } = (await backend.mailTo(email))[0]!;
    expect(subject).toContain(`Lemon Challenge ${NEXT}`);
    for (const fact of [`August 28, ${NEXT}`, 'Place: Tapalpa', `/en/lemonchallenge${NEXT}`])
      expect(text).toContain(fact);
    expect(text.replace(email, '')).not.toContain('2025');
    const notices = await backend.mailTo(organization.es.contact.email);
    expect(notices.find(({ reply_to }) => reply_to === email)!.subject).toBe(
      `Nuevo registro al Lemon Challenge ${NEXT}: Ana Ruiz`,
    );
  });
}

test('a postponed edition keeps its teams', async ({ backend, desk }) => {
  const email = uniqueEmail();
  announce(NEXT);
  await signUp(backend, email);
  editions.es[1]!.date = `${NEXT}-11-20`;
  expect(await signUp(backend, email)).toEqual({ registered: true, repeated: true });
  expect(await listed(desk, email)).toEqual([`${NEXT}`]);
});

test('a year that the functions do not know is never stored', async ({ backend, desk }) => {
  const [early, unknown] = [uniqueEmail(), uniqueEmail()];
  await signUp(backend, early, { edition: NEXT });
  expect(await listed(desk, early), 'the site was published first').toEqual(['next']);
  announce(NEXT);
  for (const edition of [LATER, 2024, 0, NEXT + 0.5, `${NEXT}`, {}])
    expect(await signUp(backend, unknown, { edition })).toEqual({
      error: 'invalid',
      fields: { edition: 'invalid' },
    });
  expect(await listed(desk, unknown)).toEqual([]);
});

test('rows and queued mail from before editions get theirs', async () => {
  const folder = temporaryFolder();
  const migrationsDir = join(folder, 'migrations');
  const isEarlier = (file: string): boolean => !file.endsWith('.sql') || basename(file) < '20261231300000';
  cpSync(join(ROOT, 'supabase/migrations'), migrationsDir, { recursive: true, filter: isEarlier });
  const options = { port: 0, dataDir: join(folder, 'data'), samples: false, timers: false };
  // When each signed up, the day that the site announced then, and where the desk lists it.
  const rows = [
    ['2025-07-01T12:00-06', '2025-08-30', '2025'],
    ['2025-08-30T23:30-06', '2025-08-30', '2025'],
    ['2025-08-31T00:30-06', '2025-08-30', `${NEXT} from the list`],
    ['2025-08-30T23:30-06', null, '2025'],
    ['2025-12-01T12:00-06', null, `${NEXT} from the list`],
    ['2026-03-01T12:00-06', '2026-08-29', '2026'],
  ].map(([at, announced, expected]) => ({ email: uniqueEmail(), at, announced, expected }));
  const queued = uniqueEmail();

  const before = await startBackend({ ...options, migrationsDir });
  const enter = (email: string, day: unknown) =>
    before.sql(`select enter_team('Ana Ruiz', $1, '5512345678', null, 'es', null, null, $2)`, [email, day]);
  for (const { email, at, announced } of rows) {
    await enter(email, announced);
    await before.sql('update registrations set created_at = $1 where email = $2', [at, email]);
  }
  await enter(queued, `${NEXT}-08-28`);
  await before.stop();

  announce(NEXT);
  const backend = await withHelpers(await startBackend(options));
  try {
    const desk = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service));
    for (const { email, expected } of rows) expect(await listed(desk, email)).toEqual([expected]);
    expect(await backend.mailTo(queued)).toMatchObject([
      { subject: `Recibimos tu registro al Lemon Challenge ${NEXT}` },
    ]);
  } finally {
    await backend.stop();
    rmSync(folder, { recursive: true });
  }
});
