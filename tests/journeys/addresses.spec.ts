import { expect, test } from '../support/journey.ts';

const REDIRECTS = {
  '/nosotros': '/nosotros/conocenos',
  '/transparencia': '/nosotros/transparencia',
  '/experiencias': '/experiencias/eventos-plantacion',
  '/en/experiences': '/en/experiences/event-plantings',
  '/proyectos/salento': '/proyecto/salento',
  '/en/contacto': '/en/contact',
  '/en/nosotros': '/en/about',
  '/en/proyecto/salento': '/en/projects/salento',
  '/en/nosotros/blog/objetos-nodriza': '/en/blog/objetos-nodriza',
};

test('aliases are permanent redirects that keep the query', async ({ request }) => {
  for (const [from, to] of Object.entries(REDIRECTS)) {
    const response = await request.get(`${from}?a=1`, { maxRedirects: 0 });
    expect([response.status(), response.headers().location], from).toEqual([301, `${to}?a=1`]);
  }
});

for (const [path, heading] of [
  ['/no-existe', 'Página no encontrada'],
  ['/en/nowhere/at-all', 'Page not found'],
]) {
  test(`${path} is a 404 in its own language`, async ({ page, visit, request, problems }) => {
    problems.expect(/status of 404/);
    const response = await request.get(path);
    expect(response.status()).toBe(404);
    expect(await response.text()).toContain(heading);
    await visit(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page).toHaveURL(path);
  });
}

test.describe('an address that the router would misread is a working 404', () => {
  for (const [path, heading] of [
    ['/proyecto/c%C3', 'Página no encontrada'],
    ['/100%25', 'Página no encontrada'],
    ['/que%3Fes%23esto', 'Página no encontrada'],
    ['/nosotros/blog/*', 'Página no encontrada'],
    ['/en/blog/:path', 'Page not found'],
    ['/en/blog/50%', 'Page not found'],
  ]) {
    test(path, async ({ page, visit, problems }) => {
      problems.expect(/status of 404/);
      await visit(path);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    });
  }
});

test('an unknown project leads to the list, with a toast that keeps the slug as text', async ({
  page,
  problems,
}) => {
  problems.expect(/status of 404/);
  await page.goto(`/proyecto/${encodeURIComponent('<b>$t(home)')}`);
  await expect(page.getByRole('alert').filter({ hasText: 'Proyecto no encontrado' })).toContainText(
    'No se encontró el proyecto con slug: <b>$t(home)',
  );
  await expect(page).toHaveURL('/proyectos');
});

test.describe('on a host that reads no _redirects', () => {
  const serveInstead = (page, path, file, status) =>
    page.route(
      (url) => url.pathname === path,
      async (route) =>
        route.fulfill({
          response: await route.fetch({ url: new URL(file, route.request().url()).href }),
          status,
        }),
    );

  test('a page that is served with a slash takes its own address', async ({ page, visit }) => {
    await serveInstead(page, '/contacto/', '/contacto', 200);
    await visit('/contacto/?a=1#main');
    await expect(page).toHaveURL('/contacto?a=1#main');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  });

  test('404.html forwards an alias, with query and fragment', async ({ page, problems }) => {
    problems.expect(/status of 404/);
    await serveInstead(page, '/proyectos/salento', '/404.html', 404);
    await page.goto('/proyectos/salento?a=1#main', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/proyecto/salento?a=1#main');
  });

  test('404.html speaks English under /en', async ({ page, problems }) => {
    problems.expect(/status of 404/);
    await serveInstead(page, '/en/nowhere', '/404.html', 404);
    await page.goto('/en/nowhere');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  });

  test('404.html shows an article of the database', async ({ page, context, problems, service }) => {
    // Chromium takes a page that the test supplies for one from the internet, which may not call this machine.
    await context.grantPermissions(['local-network-access']);
    problems.expect(/status of 404/);
    const { data } = await service
      .from('blog_articles')
      .select()
      .eq('is_published', true)
      .eq('language', 'es')
      .order('published_at', { ascending: false })
      .limit(1)
      .single();
    await serveInstead(page, `/nosotros/blog/${data.slug}`, '/404.html', 404);
    await page.goto(`/nosotros/blog/${data.slug}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(data.title);
  });
});

test('start-up says so when the root element is missing', async ({ page, problems }) => {
  problems.expect(/Root element not found/);
  await page.route('/contacto', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('id="root"', '') });
  });
  const [error] = await Promise.all([page.waitForEvent('pageerror'), page.goto('/contacto')]);
  expect(error.message).toBe(
    "Root element not found. Make sure there is a div with id 'root' in your HTML file.",
  );
});

test('search engines get structured data, feeds, a sitemap and icons', async ({ page, visit, request }) => {
  const types = async (path) => {
    await visit(path);
    const data = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
    return data['@graph'].map((node) => node['@type']);
  };
  expect(await types('/en/experiences/event-plantings')).toEqual(['NGO', 'BreadcrumbList', 'FAQPage']);
  expect(await types('/en/blog/objetos-nodriza')).toEqual(['NGO', 'BreadcrumbList', 'BlogPosting']);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', page.url());
  await expect(page.locator('link[hreflang=es]')).toHaveAttribute(
    'href',
    /\/nosotros\/blog\/objetos-nodriza$/,
  );

  const linked = await page
    .locator('[property="og:image"], link[rel*=icon], link[rel=manifest]')
    .evaluateAll((tags) => tags.map((tag) => tag.content ?? tag.href));
  for (const url of [...linked, '/favicon.ico', '/robots.txt']) await expect(await request.get(url)).toBeOK();

  const textsOf = async (path, selector) =>
    page.evaluate(
      ([xml, selector]) =>
        [
          ...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(`${selector}, parsererror`),
        ].map((node) => node.textContent),
      [await (await request.get(path)).text(), selector],
    );
  expect(await textsOf('/en/feed.xml', 'entry > id')).toContain(page.url());
  expect(await textsOf('/feed.xml', 'entry > title')).toContain('Objetos nodriza');
  const listed = await textsOf('/sitemap.xml', 'loc');
  expect(listed).toContain(page.url());
  expect(listed.join()).not.toMatch(/\/404|gracias|shell|admin/);
});
