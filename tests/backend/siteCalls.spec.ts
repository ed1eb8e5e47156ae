import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { createRequire } from 'node:module';
import WebSocket from 'ws';
import { expect, test, uniqueEmail } from '../support/backend.ts';

// The site's own calls, against the real backend. They read its address when first loaded.
const load = createRequire(__filename);
const messages = () =>
  load('../../site/backend/messages.ts') as typeof import('../../site/backend/messages.ts');
const registrations = () =>
  load('../../site/backend/registrations.ts') as typeof import('../../site/backend/registrations.ts');
const reports = () => load('../../site/backend/reports.ts') as typeof import('../../site/backend/reports.ts');
const figures = () => load('../../site/backend/figures.ts') as typeof import('../../site/backend/figures.ts');
const trees = () => load('../../site/backend/trees.ts') as typeof import('../../site/backend/trees.ts');

const context = { language: 'en', noticeVersion: '2025-01' } as const;
const phone = '55 1234 5678';
const FORMS = {
  messages: (email: string) =>
    messages().sendMessage({ name: 'Ana', email, phone, message: 'Quiero plantar.' }, context),
  registrations: (email: string) =>
    registrations().sendRegistration({ fullName: 'Ana', email, phone, teamName: '' }, context),
};

const realFetch = globalThis.fetch;

test.beforeAll(({ workerBackend }) => {
  process.env.GATSBY_SUPABASE_URL = workerBackend.apiUrl;
  process.env.GATSBY_SUPABASE_PUBLISHABLE_KEY = PUBLISHABLE_KEY;
  Object.assign(globalThis, { WebSocket });
});

test.afterEach(() => void (globalThis.fetch = realFetch));

for (const [table, send] of Object.entries(FORMS)) {
  test(`${table}: a retry after a lost answer is stored once`, async ({ backend }) => {
    const email = uniqueEmail();
    const stored = () =>
      backend.sql(`select language, notice_version from ${table} where email = $1`, [email]);
    globalThis.fetch = async (...request) => {
      globalThis.fetch = realFetch;
      await realFetch(...request);
      throw new TypeError('Failed to fetch');
    };
    expect(await send(email)).toBe('failed');
    expect(await stored()).toHaveLength(1);
    expect(await send(email)).toBe('sent');
    expect(await stored()).toEqual([{ language: 'en', notice_version: '2025-01' }]);
    // Sent again on purpose, a message is a new one, and a team is the same team.
    const again = [await send(email), (await stored()).length];
    expect(again).toEqual(table === 'messages' ? ['sent', 2] : ['repeated', 1]);
  });

  test(`${table}: too many attempts are told apart from a failure`, async ({ backend }) => {
    expect(await send('not an address')).toBe('failed');
    expect(await send(uniqueEmail())).toBe('sent');
    await backend.sql('update private.attempts set total = 1000');
    expect(await send(uniqueEmail())).toEqual({ limit: 20, isShared: false });
  });
}

test('the sample reports come newest first, and each downloads as a PDF', async () => {
  const list = await reports().loadReports('en');
  expect(list.map(({ title }) => title)).toEqual([
    '2025 planting report (sample)',
    '2024 financial statements (sample)',
    '2024 annual report (sample)',
  ]);
  for (const { href, fileName } of list) {
    const response = await fetch(href);
    expect(response.headers.get('Content-Type')).toBe('application/pdf');
    expect(response.headers.get('Content-Disposition')).toMatch(new RegExp(`^attachment.*${fileName}`));
    expect(await response.text()).toMatch(/^%PDF/);
  }
});

test('the sample history shows a whole life, and every photo of it opens', async () => {
  const search = await trees().findTree('arb 7k3m 9qx2');
  const events = search.outcome === 'found' ? search.tree.life!.events : [];
  expect(events.map(({ kind }) => kind).join(' ')).toBe('planted alive dead replanted alive alive alive');
  const { plantings } = await figures().loadProjectFigures('patamban');
  expect(plantings.map(({ survival }) => survival?.source)).toEqual(
    expect.arrayContaining([undefined, 'count', 'visits']),
  );
  for (const url of [
    ...events.map(({ photoUrl }) => photoUrl!),
    ...plantings.flatMap(({ photoUrls }) => photoUrls),
  ]) {
    expect((await fetch(url)).headers.get('Content-Type'), url).toBe('image/jpeg');
  }
});

test('the plantings come whole, over several pages, and add up to the impact', async ({ backend }) => {
  await backend.sql(
    `insert into plantings (project_slug, extra_count, extra_planted_on, extra_species)
     select 'many', 2, '2020-07-01', 'Encino' from generate_series(1, 500)`,
  );
  const plantings = await figures().loadPlantings();
  const { total, byProject } = await figures().loadImpact();
  await backend.sql(`delete from plantings where project_slug = 'many'`);

  expect(new Set(plantings.map(({ number }) => number)).size).toBe(plantings.length);
  expect(plantings.filter(({ projectSlug }) => projectSlug === 'many')).toHaveLength(500);
  expect(byProject).toContainEqual(expect.objectContaining({ projectSlug: 'many', planted: 1000 }));
  expect(total.planted).toBeGreaterThanOrEqual(plantings.reduce((sum, { trees }) => sum + trees, 0));
});
