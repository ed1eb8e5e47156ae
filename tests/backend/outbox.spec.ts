import { expect, test, uniqueEmail, type TestBackend } from '../support/backend.ts';

/** What a link and the news of a photo need. A mail ignores the keys that are not its own. */
const OTHER_PAYLOADS = { linkToken: '0'.repeat(32), expiresInHours: 24, firstName: 'Ana', trees: [] };

async function queue({ sql }: TestBackend, recipient = uniqueEmail(), kind = 'registration-confirmation') {
  const payload = {
    fullName: 'Ana',
    email: 'ana@example.org',
    phone: '5512345678',
    teamName: null,
    passedEdition: null,
    edition: null,
    language: 'es',
    ...OTHER_PAYLOADS,
  };
  await sql(`select private.queue_mail($1, $2, 'es', $3)`, [kind, recipient, payload]);
  return recipient;
}

async function rowOf({ sql }: TestBackend, recipient: string) {
  const [row] = await sql<{ status: string; last_error: string; wait: number }>(
    `select status, last_error, extract(epoch from next_attempt_at - now())::float8 as wait
     from outbox where recipient = $1`,
    [recipient],
  );
  return row!;
}

const letTimePass = ({ sql }: TestBackend) => sql('update outbox set next_attempt_at = now()');

test.beforeEach(({ backend }) => backend.sql('delete from outbox'));

test('an outage fails no form, and its mail goes out afterwards', async ({ backend }) => {
  await backend.setMailFaults({ outage: 'down' });
  const email = uniqueEmail();
  const body = { fullName: 'Ana Ruiz', email, phone: '5512345678' };
  expect((await backend.callFunction('send-registration-email', body)).status).toBe(200);
  expect(await backend.mailTo(email)).toEqual([]);

  await backend.setMailFaults({});
  await letTimePass(backend);
  expect(await backend.mailTo(email)).toHaveLength(1);
  expect(await rowOf(backend, email)).toMatchObject({ status: 'sent', last_error: null });
});

test('retries grow further apart, up to an hour, and never stop', async ({ backend }) => {
  await backend.setMailFaults({ outage: 'down' });
  const recipient = await queue(backend);
  for (const [attempts, seconds] of [
    [4, 80],
    [5, 160],
    [5000, 3600],
  ] as const) {
    await backend.sql('update outbox set attempts = $1, next_attempt_at = now()', [attempts]);
    await backend.runJob('send-mail');
    const { status, wait } = await rowOf(backend, recipient);
    expect(status).toBe('pending');
    expect(wait).toBeLessThanOrEqual(seconds);
    expect(wait).toBeGreaterThan(seconds / 2);
  }
});

test('mail whose reply was lost is not sent twice', async ({ backend }) => {
  await backend.setMailFaults({ outage: 'lost-reply' });
  const recipient = await queue(backend);
  await backend.runJob('send-mail');
  expect((await rowOf(backend, recipient)).status).toBe('pending');

  await backend.setMailFaults({});
  await letTimePass(backend);
  expect(await backend.mailTo(recipient)).toHaveLength(1);
  expect((await rowOf(backend, recipient)).status).toBe('sent');
});

test('when the service asks for a pause, all mail waits', async ({ backend }) => {
  await backend.setMailFaults({ perSecond: 0, retryAfter: 600 });
  const recipients = [await queue(backend), await queue(backend)];
  expect(await backend.runJob('send-mail')).toEqual({ sent: 0, refused: 0, unavailable: 1 });
  for (const recipient of recipients) expect((await rowOf(backend, recipient)).wait).toBeGreaterThan(500);

  await backend.setMailFaults({});
  await letTimePass(backend);
  expect(await backend.runJob('send-mail')).toMatchObject({ sent: 2 });
});

test('workers that overlap share the mail, and that of a dead one comes up again', async ({ backend }) => {
  const abandoned = await queue(backend);
  await backend.service.rpc('lease_mail').throwOnError();
  for (let count = 0; count < 6; count++) await queue(backend);

  const runs = (await Promise.all([1, 2, 3].map(() => backend.runJob('send-mail')))) as { sent: number }[];
  expect(runs.reduce((total, { sent }) => total + sent, 0)).toBe(6);
  expect(await backend.mailTo(abandoned)).toEqual([]);
  await letTimePass(backend);
  expect(await backend.mailTo(abandoned)).toHaveLength(1);
});

test('mail that cannot go is kept with the reason, and holds up no other', async ({ backend }) => {
  const refused = await queue(backend, 'not an address');
  const unknown = await queue(backend, uniqueEmail(), 'a-later-kind');
  expect(await backend.mailTo(await queue(backend))).toHaveLength(1);

  expect(await rowOf(backend, refused)).toMatchObject({
    status: 'failed',
    last_error: expect.stringMatching(/^422/),
  });
  expect(await rowOf(backend, unknown)).toMatchObject({
    status: 'pending',
    last_error: expect.stringContaining('a-later-kind'),
  });
  await backend.sql('delete from outbox');
});

test('a payload with a renamed key waits, names the key and no value, and holds up no other', async ({
  backend,
}) => {
  const faulty = await queue(backend);
  await backend.sql(`update outbox set payload = payload - 'teamName' || '{"team": "Ocotes"}'`);
  expect(await backend.mailTo(await queue(backend))).toHaveLength(1);
  expect(await rowOf(backend, faulty)).toMatchObject({
    status: 'pending',
    last_error: 'Error: The payload of registration-confirmation does not fit its shape: teamName',
  });
  await backend.sql('delete from outbox');
});

test('the news of a planting waits behind mail that was queued after it', async ({ backend }) => {
  await queue(backend, uniqueEmail(), 'trees-planted');
  const urgent = await queue(backend, uniqueEmail(), 'donation-voucher');
  expect(await backend.sql('select recipient from lease_mail()')).toEqual([{ recipient: urgent }]);
  await backend.sql('delete from outbox');
});

test.describe('with a quota of ten a day', () => {
  const queueMany = async (backend: TestBackend, count: number, kind: string) => {
    for (let queued = 0; queued < count; queued++) await queue(backend, uniqueEmail(), kind);
  };
  async function sentByKind(backend: TestBackend) {
    await backend.runJob('send-mail');
    const rows = await backend.sql<{ kind: string; total: number }>(
      `select kind, count(*)::int as total from outbox where status = 'sent' group by kind`,
    );
    return Object.fromEntries(rows.map(({ kind, total }) => [kind, total]));
  }

  let usual: string | undefined;
  test.beforeEach(({ backend: { env } }) => {
    usual = env.MAIL_PER_DAY;
    env.MAIL_PER_DAY = '10';
  });
  test.afterEach(async ({ backend }) => {
    backend.env.MAIL_PER_DAY = usual;
    await backend.sql('delete from outbox');
  });

  test('news takes half at most and forms leave a fifth, and the rest of them goes the next day', async ({
    backend,
  }) => {
    await backend.setMailFaults({ quotaLeft: 10 });
    await queueMany(backend, 11, 'photos-ready');
    expect(await sentByKind(backend)).toEqual({ 'photos-ready': 5 });
    await queueMany(backend, 4, 'registration-confirmation');
    await backend.runJob('send-mail');
    await queueMany(backend, 2, 'gifts-link');
    expect(await sentByKind(backend)).toEqual({
      'photos-ready': 5,
      'registration-confirmation': 3,
      'gifts-link': 2,
    });
    expect(
      await backend.sql(`select distinct attempts, waits_for_quota, next_attempt_at > now() as is_put_off
        from outbox where status <> 'sent'`),
    ).toEqual([{ attempts: 0, waits_for_quota: true, is_put_off: true }]);

    await backend.setMailFaults({ quotaLeft: 10 });
    await backend.sql(`update outbox set sent_at = sent_at - interval '24 hours', next_attempt_at = now()`);
    expect(await sentByKind(backend)).toMatchObject({ 'photos-ready': 9, 'registration-confirmation': 4 });
  });

  test('when the service says that it is used up, nothing fails, and a link is first in line', async ({
    backend,
  }) => {
    await backend.setMailFaults({ quotaLeft: 0 });
    await queueMany(backend, 2, 'photos-ready');
    const waiting = await queue(backend, uniqueEmail(), 'gifts-link');
    await backend.runJob('send-mail');
    expect(await rowOf(backend, waiting)).toMatchObject({
      status: 'pending',
      last_error: expect.stringContaining('daily_quota'),
    });

    await backend.setMailFaults({ quotaLeft: 1 });
    expect(await sentByKind(backend), 'news does not slip past while the link waits').toEqual({});
    await backend.sql(`update outbox set next_attempt_at = next_attempt_at - interval '1 hour'`);
    expect(await sentByKind(backend)).toEqual({ 'gifts-link': 1 });
    expect(await backend.sql(`select from outbox where status = 'pending'`)).toHaveLength(2);
  });
});
