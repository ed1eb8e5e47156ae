import { SAMPLE_ARTICLE } from '../site/pages.ts';
import { expect, test } from '../support/journey.ts';

const ARTICLE = `/nosotros/blog/${SAMPLE_ARTICLE}`;

test("a published article's page is whole as built, and follows the database afterwards", async ({
  page,
  request,
  visit,
  service,
  problems,
}) => {
  const articles = () => service.from('blog_articles');
  const { data: rows } = await articles()
    .select()
    .eq('slug', SAMPLE_ARTICLE)
    .order('language')
    .throwOnError();
  const { title, excerpt } = rows[1];
  const change = (fields: object) => articles().update(fields).eq('slug', SAMPLE_ARTICLE).throwOnError();

  const html = await (await request.get(ARTICLE)).text();
  expect(html).toContain(`property="og:title" content="${title}"`);
  expect(html).toContain(`property="og:description" content="${excerpt}"`);
  expect(html).toContain('>Unos meses para echar raíces</h2>');
  expect(await (await request.get('/feed.xml')).text()).toContain(`<title>${title}</title>`);

  problems.expect(/ERR_FAILED/);
  await page.route('**/blog_articles*', (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent('requestfailed'), visit(ARTICLE)]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

  try {
    await change({ title: 'Otro título', content: '## Corregido' });
    await visit(ARTICLE);
    await expect(page.getByRole('heading', { name: 'Corregido' })).toBeVisible();
    await expect(page).toHaveTitle(/^Otro título/);

    await change({ is_published: false });
    await page.goto(ARTICLE);
    await expect(page.getByText('Artículo no encontrado')).toBeVisible();
    await expect(page).toHaveURL('/nosotros/blog');
  } finally {
    await articles().upsert(rows).throwOnError();
  }
});

test("a listed forest's page is built with no giver, and follows the database afterwards", async ({
  page,
  request,
  visit,
  service,
}) => {
  const slug = 'dia-de-las-madres';
  const { data: forest } = await service.rpc('forest_page', { slug }).throwOnError();
  const [{ name: giver }] = forest.latestGivers;

  const html = await (await request.get(`/en/forest/${slug}`)).text();
  expect(html).toContain(`property="og:title" content="${forest.titleEn}"`);
  expect(html).toContain(forest.storyEn.split('\n').at(-1));
  expect(html).not.toContain(giver);
  await visit(`/en/forest/${slug}`);
  await expect(page.getByText(giver).first()).toBeVisible();

  // What the database answers once staff have hidden it.
  await page.route('**/rpc/forest_page', (route) =>
    route.fulfill({ contentType: 'application/json', body: 'null' }),
  );
  await visit(`/en/forest/${slug}`);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await expect(page.getByRole('main')).not.toContainText(forest.titleEn);
});
