import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { FUNCTION_BODY_MAX_BYTES, REGISTRATIONS_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { randomUUID } from 'node:crypto';
import { expect, test, uniqueEmail, type TestBackend } from '../support/backend.ts';

const FUNCTION = 'send-registration-email';

const entry = (changes: object = {}) => ({
  fullName: "María José Ñúñez-O'Neil",
  email: uniqueEmail(),
  phone: '(55) 1234-5678',
  teamName: 'Los <Ocotes> & {{name}}',
  ...changes,
});

const storedFor = ({ sql }: TestBackend, email: string) =>
  sql('select * from registrations where email = $1', [email]);

test('the four fields alone register a team and mail both sides', async ({ backend }) => {
  const body = entry();
  const { error } = await backend.visitor.functions.invoke(FUNCTION, {
    body: { ...body, email: ` ${body.email.toUpperCase()}` },
  });
  expect(error).toBeNull();
  expect(await storedFor(backend, body.email)).toMatchObject([
    {
      full_name: body.fullName,
      team_name: body.teamName,
      phone_international: '+525512345678',
      language: 'es',
    },
  ]);

  const confirmations = await backend.mailTo(body.email);
  expect(confirmations).toMatchObject([
    { subject: 'Recibimos tu registro al Lemon Challenge', reply_to: organization.es.contact.email },
  ]);
  expect(confirmations[0]!.text).toContain(`Equipo: ${body.teamName}`);
  expect(confirmations[0]!.html).not.toContain('<Ocotes>');
  const notices = await backend.mailTo(organization.es.contact.email);
  expect(notices.filter(({ reply_to }) => reply_to === body.email)).toMatchObject([
    { subject: `Nuevo registro al Lemon Challenge: ${body.fullName}` },
  ]);
});

for (const teamName of [undefined, null, '', '  ']) {
  test(`an English form with ${JSON.stringify(teamName)} for a team gets English mail`, async ({
    backend,
  }) => {
    const body = entry({ teamName, language: 'en', noticeVersion: '2025-01' });
    expect((await backend.callFunction(FUNCTION, body)).status).toBe(200);
    expect(await storedFor(backend, body.email)).toMatchObject([
      { team_name: null, notice_version: '2025-01' },
    ]);
    const [mail] = await backend.mailTo(body.email);
    expect(mail!.text).toContain(`${backend.env.SITE_URL}/en/lemonchallenge2025`);
    expect(mail!.text).not.toContain('Team:');
  });
}

for (const headers of [{}, { 'Idempotency-Key': 'one' }] as Record<string, string>[]) {
  test(`a double click and a retry register once, with ${JSON.stringify(headers)}`, async ({ backend }) => {
    const body = entry();
    const send = async (values = body) => (await backend.callFunction(FUNCTION, values, headers)).status;
    expect([...(await Promise.all([send(), send()])), await send()]).toEqual([200, 200, 200]);
    expect(await storedFor(backend, body.email)).toHaveLength(1);
    expect(await backend.mailTo(body.email)).toHaveLength(1);

    await send({ ...body, teamName: 'Otro equipo' });
    expect(await storedFor(backend, body.email), 'other values are no repeat').toHaveLength(2);
  });
}

test.describe('the same team', () => {
  const team = { fullName: 'Ana Ruiz', phone: '55 1234 5678', teamName: 'Los Piñones' };
  const sender = (backend: TestBackend, email: string) => async (changes: object) => {
    const body = { ...team, email, ...changes };
    return (await backend.callFunction(FUNCTION, body, { 'Idempotency-Key': randomUUID() })).json();
  };

  test('registers once, however it is typed, and is told so', async ({ backend }) => {
    const email = uniqueEmail();
    const send = sender(backend, email);
    const together = await Promise.all([send({}), send({}), send({ teamName: 'los piñones' })]);
    expect(together.filter(({ repeated }) => !repeated)).toEqual([{ registered: true }]);
    for (const changes of [
      { teamName: ' LOS  PINONES ', email: email.toUpperCase() },
      { teamName: 'LosPin\u0303ones', fullName: 'Ana', phone: '(55) 1234-5678' },
      { teamName: '', fullName: 'ANA RUÍZ' },
    ])
      expect(await send(changes)).toEqual({ registered: true, repeated: true });
    expect(await storedFor(backend, email)).toHaveLength(1);
    expect(await backend.mailTo(email)).toHaveLength(1);
  });

  test('gets its name later, while another person at that address is another entry', async ({ backend }) => {
    const email = uniqueEmail();
    const send = sender(backend, email);
    for (const changes of [{ teamName: '' }, { teamName: '', fullName: 'Luis Ruiz' }, {}])
      expect(await send(changes)).toEqual({ registered: true });
    expect(
      await backend.sql('select full_name, team_name from registrations where email = $1 order by 1', [
        email,
      ]),
    ).toEqual([
      { full_name: 'Ana Ruiz', team_name: 'Los Piñones' },
      { full_name: 'Luis Ruiz', team_name: null },
    ]);
  });

  test('is known by its row as staff have corrected it', async ({ backend }) => {
    const email = uniqueEmail();
    const send = async (teamName: string) =>
      (await backend.callFunction(FUNCTION, { ...team, email, teamName })).json();
    await send('Los Pinos');
    await backend.sql(`update registrations set team_name = 'Los Encinos' where email = $1`, [email]);
    expect(await send('los encinos')).toEqual({ registered: true, repeated: true });
    expect(await send('Los Pinos')).toEqual({ registered: true });
    expect(await storedFor(backend, email)).toHaveLength(2);
  });

  // Days are counted from today: when the team signed up, the edition announced then, and the one now.
  for (const [situation, signedUp, before, now, rows] of [
    ['is still to come', -200, 30, 30, 1],
    ['was postponed', -20, 30, 60, 1],
    ['is the one that it was waiting for', -200, -300, 30, 1],
    ['has been held', -20, -10, -10, 2],
    ['has been held, and the next is announced', -20, -10, 300, 2],
  ] as const) {
    test(`has ${rows} of its rows if its edition ${situation}`, async ({ backend }) => {
      const email = uniqueEmail();
      const enter = (edition: number) =>
        backend.sql(
          `select enter_team('Ana Ruiz', $1, '5512345678', 'Los Pinos', 'es', null, null, current_date + $2::int)`,
          [email, edition],
        );
      // Other teams' rows tell of editions too.
      await backend.sql('delete from registrations');
      await enter(before);
      await backend.sql(`update registrations set created_at = now() + make_interval(days => $1)`, [
        signedUp,
      ]);
      await enter(now);
      expect(await storedFor(backend, email)).toHaveLength(rows);
    });
  }
});

test('both e-mails say that the edition has passed, and only then', async ({ backend }) => {
  const [late, early] = [entry(), entry()];
  await backend.callFunction(FUNCTION, late);
  const [confirmation] = await backend.mailTo(late.email);
  expect(confirmation!.text).toMatch(/30 de agosto de 2025, ya pasó.*lista para la próxima edición/);
  const notices = await backend.mailTo(organization.es.contact.email);
  expect(notices.find(({ reply_to }) => reply_to === late.email)!.text).toContain('próxima edición');

  await backend.sql(
    `select enter_team('Ana Ruiz', $1, '5512345678', null, 'es', null, null, private.day_of(now()))`,
    [early.email],
  );
  expect((await backend.mailTo(early.email))[0]!.text).not.toContain('próxima edición');
});

test('register_team still serves a program that knows of no edition', async ({ backend }) => {
  const { email, phone } = entry();
  for (const team_name of ['Los Pinos', 'LOS PINOS'])
    await backend.service
      .rpc('register_team', { full_name: 'Ana Ruiz', email, phone, team_name, language: 'es' })
      .throwOnError();
  expect(await storedFor(backend, email)).toHaveLength(1);
  expect(await backend.mailTo(email)).toHaveLength(1);
});

test('a refusal names each faulty field', async ({ backend }) => {
  const response = await backend.callFunction(FUNCTION, { fullName: '   ', email: 'ana@example', phone: 55 });
  expect(response.status).toBe(400);
  expect(await response.json()).toEqual({
    error: 'invalid',
    fields: { fullName: 'tooShort', email: 'invalid', phone: 'invalid' },
  });
  for (const body of ['', '{', 'null', '[]'])
    expect((await backend.callFunction(FUNCTION, body)).status).toBe(400);
  expect((await fetch(`${backend.apiUrl}/functions/v1/${FUNCTION}`)).status).toBe(405);
});

test('a body has at most 64 KB', async ({ backend }) => {
  const ofSize = (bytes: number) => JSON.stringify(entry({ fullName: 'Ana' })).padEnd(bytes);
  expect((await backend.callFunction(FUNCTION, ofSize(FUNCTION_BODY_MAX_BYTES))).status).toBe(200);
  for (const bytes of [FUNCTION_BODY_MAX_BYTES + 1, 2_000_000]) {
    const response = await backend.callFunction(FUNCTION, ofSize(bytes));
    expect([response.status, await response.json()]).toEqual([413, { error: 'too_large', maxBytes: 65_536 }]);
  }
});

test('refused attempts count towards the hourly limit, which no header resets', async ({ backend }) => {
  for (let made = 0; made < REGISTRATIONS_PER_HOUR; made++) {
    const response = await backend.callFunction(FUNCTION, {}, { 'x-real-ip': `203.0.113.${made}` });
    expect(response.status).toBe(400);
  }
  const response = await backend.callFunction(FUNCTION, entry());
  expect([response.status, await response.json()]).toEqual([
    429,
    { error: 'rate_limited', limit: 20, bucket: 'registrations', scope: 'address' },
  ]);
  expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
});
