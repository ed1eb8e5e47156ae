import { listen, type RunningServer } from '@arbolitos/local/listen.ts';
import { PUBLISHABLE_KEY as key } from '@arbolitos/local/publishableKey.mjs';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { publishedFingerprint, readPublished } from '../../scripts/lib/published.mjs';
import { checkBuildHook } from '../../scripts/operations/doctor/checkBuildHook.ts';
import { UploadedPictures } from '../../site/build/UploadedPictures.ts';
import { expect, temporaryFolder, test, type TestBackend } from '../support/backend.ts';

const slug = (): string => `obra-${randomUUID()}`;
const addForest = ({ sql }: TestBackend, name: string, isListed = true) =>
  sql(`insert into forests (slug, kind, title, goal, is_listed) values ($1, 'campaign', 'Bosque', 10, $2)`, [
    name,
    isListed,
  ]);
const addArticle = ({ sql }: TestBackend, name: string, isPublished = true) =>
  sql(
    `insert into blog_articles (slug, title, content, author, is_published) values ($1, 'T', 'C', 'A', $2)`,
    [name, isPublished],
  );

test.afterEach(async ({ backend: { sql } }) => {
  await sql(
    `update donations set forest_id = null where forest_id in (select id from forests where slug like 'obra-%')`,
  );
  for (const table of ['forests', 'blog_articles'])
    await sql(`delete from ${table} where slug like 'obra-%'`);
});

test.describe('what a build reads', () => {
  test('all that is public, in pages, and nothing else', async ({ backend }) => {
    const [open, closed] = [[slug(), slug(), slug()].sort(), slug()];
    for (const name of [...open, closed]) {
      await addForest(backend, name, name !== closed);
      await addArticle(backend, name, name !== closed);
    }
    const hidden = slug();
    await addForest(backend, hidden);
    await backend.sql('update forests set is_hidden = true where slug = $1', [hidden]);

    const published = await readPublished({ apiUrl: backend.apiUrl, key, pageSize: 2 });
    for (const rows of [published.articles, published.forests])
      expect(rows.map((row) => row.slug).filter((name) => name.startsWith('obra-'))).toEqual(open);
    expect(published).toEqual(await readPublished({ apiUrl: backend.apiUrl, key }));
    expect(JSON.stringify(published.forests)).not.toMatch(/givers|email|price/i);
  });

  test('nothing, from a backend that hangs, fails or is something else', async () => {
    let release = (): void => undefined;
    const hanging = new Promise<Response>((resolve) => (release = () => resolve(new Response())));
    for (const answer of [
      () => hanging,
      () => new Response('', { status: 503 }),
      () => new Response('<html>'),
      () => Response.json([{ slug: 'the-same-page-for-ever' }]),
    ]) {
      const server = await listen(0, answer);
      const published = await readPublished({ apiUrl: server.url, key, timeoutMs: 200 });
      release();
      await server.stop();
      expect(published).toEqual({ articles: [], forests: [] });
    }
  });

  test('an upload becomes a picture for previews, and no other address is asked', async ({ backend }) => {
    const bucket = backend.service.storage.from('forest-pictures');
    const name = `${slug()}.png`;
    const tall = sharp({ create: { width: 300, height: 900, channels: 4, background: 'teal' } });
    await bucket.upload(name, await tall.png().toBuffer(), { contentType: 'image/png' });
    const { publicUrl } = bucket.getPublicUrl(name).data;
    const folder = temporaryFolder();
    const pictures = new UploadedPictures(backend.apiUrl, folder);

    const { url, isCropped } = (await pictures.share(publicUrl))!;
    expect([isCropped, await sharp(join(folder, new URL(url).pathname)).metadata()]).toMatchObject([
      true,
      { format: 'jpeg', width: 1200, height: 630 },
    ]);

    let asked = 0;
    const other = await listen(0, () => new Response(String(asked++)));
    for (const src of [`${other.url}/a.jpg`, `${publicUrl}.gone`])
      expect(await pictures.share(src)).toEqual({ url: src, isCropped: false });
    expect([asked, await pictures.share('/content/none.jpg')]).toEqual([0, undefined]);
    await other.stop();
    await bucket.remove([name]);
    rmSync(folder, { recursive: true });
  });
});

test.describe('the build hook', () => {
  let host: RunningServer;
  let calls: string[];
  let status: number;

  test.beforeEach(async ({ backend }) => {
    [calls, status] = [[], 200];
    host = await listen(0, ({ method, url }) => {
      calls.push(`${method} ${new URL(url).pathname}`);
      return new Response('', { status });
    });
    backend.env.BUILD_HOOK_URL = `${host.url}/secret`;
    await backend.sql('delete from private.site_changes');
  });
  test.afterEach(async ({ backend }) => {
    delete backend.env.BUILD_HOOK_URL;
    await host.stop();
  });

  const pass = ({ sql }: TestBackend, minutes: number) =>
    sql(
      `update private.site_changes
       set changed_at = changed_at - $1 * interval '1 minute', wait_until = wait_until - $1 * interval '1 minute'`,
      [minutes],
    );

  /** How many calls the host gets when that much time has passed. Two runs overlap. */
  async function callsAfter(backend: TestBackend, minutes: number): Promise<number> {
    await pass(backend, minutes);
    await Promise.all([1, 2].map(() => backend.runJob('reconcile-donations')));
    return calls.splice(0).length;
  }

  const findingsOf = async ({ apiUrl, secretKey }: TestBackend) =>
    checkBuildHook({ apiUrl, secretKey, siteUrl: '', publishableKey: key, isLocal: false, isPublic: true });

  test('is due for the same changes that make a local build stale', async ({ backend }) => {
    const name = slug();
    const forest = (change: string) => `update forests set ${change} where slug = '${name}'`;
    const article = (change: string) => `update blog_articles set ${change} where slug = '${name}'`;
    const fingerprint = async () =>
      publishedFingerprint(await readPublished({ apiUrl: backend.apiUrl, key }));
    await addForest(backend, name, false);
    await addArticle(backend, name, false);

    for (const [statement, isChange] of [
      [article(`title = 'Borrador'`), false],
      [article('is_published = true'), true],
      [article(`content = 'Otro'`), true],
      [article('content = content'), false],
      [article('is_published = false'), true],
      [article('is_published = true'), true],
      [`delete from blog_articles where slug = '${name}'`, true],
      [forest(`title = 'Sin lista'`), false],
      [forest('is_listed = true'), true],
      [forest(`story_en = 'A story'`), true],
      [forest(`notice_version = '2'`), false],
      [
        `update donations set forest_id = (select id from forests where slug = '${name}')
         where id = (select id from donations where tree_count > 0 and forest_id is null limit 1)`,
        false,
      ],
      [forest('closed_at = now()'), true],
      [forest('is_hidden = true'), true],
    ] as const) {
      const before = await fingerprint();
      await backend.sql(statement);
      const noted = await backend.sql('delete from private.site_changes returning id');
      expect([noted.length > 0, before !== (await fingerprint())], statement).toEqual([isChange, isChange]);
    }
  });

  test('is called once for ten edits, and rests before the next build', async ({ backend }) => {
    for (let edit = 0; edit < 10; edit++) await addArticle(backend, slug());
    expect(await callsAfter(backend, 1)).toBe(0);
    await pass(backend, 1);
    await backend.runJob('reconcile-donations');
    expect(calls.splice(0)).toEqual(['POST /secret']);

    await addForest(backend, slug());
    expect([
      await callsAfter(backend, 5),
      await callsAfter(backend, 5),
      await callsAfter(backend, 99),
    ]).toEqual([0, 1, 0]);
    expect(await findingsOf(backend)).toEqual([]);
  });

  test('is not put off for ever by edits that never pause', async ({ backend }) => {
    await addArticle(backend, slug());
    await pass(backend, 15);
    await addArticle(backend, slug());
    expect(await callsAfter(backend, 0)).toBe(1);
  });

  test('is tried again after a failure, which the doctor reports without its address', async ({
    backend,
  }) => {
    status = 404;
    await addArticle(backend, slug());
    expect([
      await callsAfter(backend, 2),
      await callsAfter(backend, 0),
      await callsAfter(backend, 1),
    ]).toEqual([1, 0, 1]);
    expect(await findingsOf(backend)).toMatchObject([{ problem: 'The build hook answers 404.' }]);
    status = 200;
    expect([await callsAfter(backend, 2), await callsAfter(backend, 99)]).toEqual([1, 0]);
    expect(await findingsOf(backend)).toEqual([]);
  });

  test('is optional, and the doctor says what is wrong with it', async ({ backend }) => {
    await addArticle(backend, slug());
    await pass(backend, 45);
    expect(await findingsOf(backend)).toMatchObject([{ mend: expect.stringContaining('--only schedules') }]);
    backend.env.BUILD_HOOK_URL = 'my-hook';
    expect(await findingsOf(backend)).toMatchObject([{ problem: 'The build hook is not a web address.' }]);
    backend.env.BUILD_HOOK_URL = '';
    expect(await findingsOf(backend)).toMatchObject([{ isNotice: true }]);
    expect(await callsAfter(backend, 0)).toBe(0);
    expect(await backend.sql('select from private.site_changes where not is_done')).toEqual([]);
  });
});
