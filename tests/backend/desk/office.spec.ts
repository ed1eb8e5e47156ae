import { readWhole } from '@arbolitos/desk/port/list.ts';
import type { ArticleDraft } from '@arbolitos/desk/port/publishing.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { ARTICLE_MAX_LENGTH, EXCERPT_MAX_LENGTH, LINE_MAX_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { DETAILS, expect, giftOf, pdf, picture, refusal, test, wanted } from './support.ts';

test('Today counts what waits, and since when', async ({ desk, backend }) => {
  const before = await desk.today.load();
  const today = dayInMexico(new Date());
  await desk.donations.record(
    giftOf({ receivedOn: '2001-02-03', pledge: { kind: 'photo', treeNames: ['A', 'B', 'C'] } }),
  );
  await desk.plantings.record(wanted(1), { ...DETAILS, plantedOn: today });
  await backend.visitor
    .from('messages')
    .insert({ name: 'Ana', email: uniqueEmail(), phone: '55123456', message: 'Quiero plantar.' });

  const after = await desk.today.load();
  const since = expect.stringMatching(/^2001-02-03/);
  expect(before.treesToPlant).toEqual({ count: 0, since: null });
  expect(after).toMatchObject({
    treesToPlant: { count: 2, since },
    photosOwed: { count: before.photosOwed.count + 3, since },
    newMessages: { count: before.newMessages.count + 1 },
    plantingsToNotify: { count: before.plantingsToNotify.count + 1 },
  });
  expect(new Set(after.months.map(({ month }) => month)).size).toBe(12);
  const month = before.months.at(-1)!;
  expect(after.months.at(-1)).toEqual({
    ...month,
    month: today.slice(0, 7),
    treesPlanted: month.treesPlanted + 1,
  });
});

test('money belongs to the month that it was in Mexico City', async ({ desk, backend }) => {
  const incomes = async () => (await desk.today.load()).months.slice(-2).map(({ income }) => income);
  const [last = 0, current] = await incomes();
  const { id } = await desk.donations.record(giftOf({ receivedOn: '2001-01-01' }));
  const firstDay = `${dayInMexico(new Date()).slice(0, 7)}-01`;
  await backend.sql('update payments set paid_at = $1 where donation_id = $2', [`${firstDay}T05:59:00Z`, id]);
  expect(await incomes()).toEqual([last + 10_500, current]);
});

test('mail that failed is listed, and sent again or given up', async ({ desk, backend }) => {
  const [refused, stuck] = [await desk.donations.record(giftOf()), await desk.donations.record(giftOf())];
  const before = (await desk.today.load()).failedMail.count;
  await backend.sql(`select mark_mail_failed(id, '422') from outbox where recipient = $1`, [refused.email]);
  await backend.sql('update outbox set attempts = 5 where recipient = $1', [stuck.email]);
  expect((await desk.today.load()).failedMail.count).toBe(before + 2);

  const { items } = await desk.today.failedMail({ size: 2 });
  expect(items).toMatchObject([
    { status: 'retrying' },
    { status: 'failed', lastError: '422', recipient: refused.email },
  ]);
  await desk.today.discardMail(items[0]!.id);
  await desk.today.retryMail(items[1]!.id);
  expect(await backend.mailTo(refused.email!)).toHaveLength(1);
  expect(await backend.mailTo(stuck.email!)).toEqual([]);
});

test('the inbox is whole beyond 1,000 rows of one instant, and keeps a status', async ({ desk, backend }) => {
  await backend.sql(
    `insert into messages (name, email, phone, message)
     select 'Łukasz ' || n, 'l@inbox.example.org', '5512345678', '¿Plantan ahuehuetes?' from generate_series(1, 1100) n`,
  );
  const messages = await readWhole(desk.inbox.messages, { search: 'AHUEHUETE plantan' });
  expect(new Set(messages.map(({ name }) => name)).size).toBe(1100);
  await desk.inbox.setMessageStatus(messages[7]!.id, 'respondido');
  expect(
    (await desk.inbox.messages({ search: 'ahuehuete', filter: { status: 'respondido' } })).items,
  ).toEqual([{ ...messages[7], status: 'respondido' }]);
  await desk.personalData.erase('l@inbox.example.org');

  const team = { fullName: 'Ana Ruiz', email: uniqueEmail(), phone: '5512345678', teamName: 'Los Ahuejotes' };
  await backend.callFunction('send-registration-email', team);
  expect((await desk.inbox.registrations({ search: 'ahuejote' })).items).toMatchObject([team]);
});

test('an article is private as a draft, public once published, and never overwritten unseen', async ({
  desk,
  backend,
}) => {
  const { saveArticle } = desk.publishing;
  const imageUrl = await desk.publishing.uploadPicture(await picture());
  expect((await fetch(imageUrl)).headers.get('Content-Type')).toBe('image/jpeg');
  const draft: ArticleDraft = {
    id: randomUUID(),
    revision: 0,
    slug: 'lluvias',
    language: 'es',
    title: 'Lluvias',
    subtitle: '',
    excerpt: '',
    content: '',
    author: '',
    authorTitle: '',
    imageUrl,
    hashtags: ['agua'],
    isPublished: false,
  };
  const onSite = async () =>
    (await backend.visitor.from('blog_articles').select('content').eq('slug', 'lluvias')).data;

  const saved = await saveArticle(draft);
  expect(saved).toMatchObject({ ...draft, revision: 1 });
  expect(await saveArticle(draft), 'a retry').toEqual(saved);
  expect(await onSite()).toEqual([]);

  const refusals: [Partial<ArticleDraft>, string][] = [
    [{ isPublished: true }, 'invalid'],
    [{ slug: 'Con Espacios' }, 'invalid'],
    [{ imageUrl: 'javascript:void(0)' }, 'invalid'],
    [{ title: 'x'.repeat(LINE_MAX_LENGTH + 1) }, 'invalid'],
    [{ excerpt: 'x'.repeat(EXCERPT_MAX_LENGTH + 1) }, 'invalid'],
    [{ content: 'x'.repeat(ARTICLE_MAX_LENGTH + 1) }, 'too_large'],
    [{ id: randomUUID() }, 'slug_taken'],
    [{ slug: 'objetos-nodriza' }, 'slug_taken'],
    [{ revision: 0, title: 'Otro' }, 'changed_meanwhile'],
  ];
  for (const [change, code] of refusals)
    expect(await refusal(saveArticle({ ...saved, ...change }))).toBe(code);

  const content = 'x'.repeat(ARTICLE_MAX_LENGTH);
  const longest = { content, author: 'x'.repeat(LINE_MAX_LENGTH), excerpt: 'x'.repeat(EXCERPT_MAX_LENGTH) };
  const published = await saveArticle({ ...saved, ...longest, isPublished: true });
  expect(await onSite()).toEqual([{ content }]);
  expect(Date.parse(published.publishedAt)).toBeGreaterThan(Date.parse(saved.publishedAt));
  const withdrawn = await saveArticle({ ...published, isPublished: false });
  expect((await saveArticle({ ...withdrawn, isPublished: true })).publishedAt).toBe(published.publishedAt);
  await desk.publishing.deleteArticle(draft.id);
  expect(await refusal(desk.publishing.article(draft.id))).toBe('not_found');
});

test('a report is public once added, and its file goes with it', async ({ desk, backend }) => {
  const report = {
    key: randomUUID(),
    title: 'Auditoría',
    titleEn: '',
    publishedOn: '2025-05-01',
    fileName: 'auditoría.html',
    pdf: pdf('cuentas'),
  };
  const { addReport } = desk.publishing;
  expect(
    await refusal(addReport({ ...report, pdf: new Blob(['<html>%%EOF'], { type: 'application/pdf' }) })),
  ).toBe('wrong_file_kind');
  expect(await refusal(addReport({ ...report, pdf: pdf('x'.repeat(20 * 1024 * 1024)) }))).toBe('too_large');

  const added = await addReport(report);
  expect(await addReport(report), 'a retry').toEqual(added);
  expect((await desk.publishing.reports({ search: 'auditoria' })).items).toEqual([added]);
  const { data } = await backend.visitor.from('reports').select('file_name').eq('id', added.id);
  expect(data).toEqual([{ file_name: 'auditoría.html.pdf' }]);
  expect(await (await fetch(added.href)).text()).toContain('cuentas');
  await desk.publishing.deleteReport(added.id);
  expect((await fetch(added.href)).ok).toBe(false);
});
