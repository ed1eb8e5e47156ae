import { expect } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { brokenAddresses } from './addresses.ts';
import { test } from './fixture.ts';
import { inspect } from './inspect.ts';
import { PAGES } from './pages.ts';
import { readPage } from './readPage.ts';
import { sizeProblems } from './scriptSize.ts';
import { spanishDetector, spanishProblems } from './wording.ts';

const DAMAGE = `
  <h1>A second title</h1>
  <a href="/en/no-such-page">Lost</a> <a href="#no-such-anchor">Lost</a> <a href="/en/contact#nothing">Lost</a>
  <a href="#">Lost</a> <a href="/contacto">Astray</a>
  <img src="/no-such-picture.jpg"> <img src="https://third-party.invalid/pixel.gif" alt="">
  <p>samples.noSuchKey</p> <p>Hello, {{name}}</p> <p>Gracias por tu ayuda</p>
  <div style="width: 330px; height: 1px"></div>
  <nav aria-label="Late"><a href="/en/contact?late">Late</a></nav>
  <button onclick="void 0">Inline</button>`;

test('the crawl finds each fault of a damaged page', async ({ page, barePage, problems }) => {
  const target = PAGES.find(({ path }) => path === '/en/contact')!;
  await page.route('https://third-party.invalid/*', (route) => route.abort());
  await page.route('/heavy.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `//${randomBytes(100_000).toString('base64')}` }),
  );
  await barePage.route(
    target.path,
    (route) => route.fulfill({ contentType: 'text/html', body: '<main></main>' }),
    {
      times: 1,
    },
  );
  await page.addInitScript((damage) => {
    new PerformanceObserver((marks) => {
      if (marks.getEntriesByName('onInitialClientRender').length === 0) return;
      document.body.insertAdjacentHTML('beforeend', damage);
      document.body.append(Object.assign(document.createElement('script'), { src: '/heavy.js' }));
      for (const toggle of document.querySelectorAll('a[hreflang=es]')) toggle.setAttribute('href', '/');
      const banner = document.querySelector('header')!;
      banner.parentElement!.insertBefore(banner, banner.nextSibling);
      console.warn('A warning');
      throw new Error('A crash');
    }).observe({ type: 'mark' });
  }, DAMAGE);

  const { faults } = await inspect(page, barePage, target);
  const found = [...faults, ...problems.take()].join('\n');
  for (const fault of [
    'has 2 h1 headings',
    'replaces its banner as it loads',
    'link "/en/no-such-page" answers 404',
    'link "#no-such-anchor" has no such anchor',
    'link "/en/contact#nothing" has no such anchor',
    'link "#" leads nowhere',
    'link "/contacto" leads to the other language',
    'no-such-picture.jpg answers 404',
    'third party: https://third-party.invalid/pixel.gif',
    'unfilled text: "samples.noSuchKey"',
    'unfilled text: "Hello, {{name}}"',
    'Spanish left: "Gracias por tu ayuda"',
    'axe image-alt',
    'scrolls sideways by 10 px at 320 px',
    'lacks its main content without JavaScript',
    'lacks the link to /en/contact?late without JavaScript',
    'its language toggle leads to /, not /contacto',
    'over the 146 KB of a page with a form',
    'policy violation: script-src',
    'console warning: A warning',
    'uncaught error: A crash',
  ])
    expect.soft(found).toContain(fault);
});

test('the crawl of the live content finds only the addresses that lead nowhere', async ({
  page,
  visit,
  problems,
}) => {
  problems.expect(/no-such-picture|third-party\.invalid|script-src/);
  await page.route('https://third-party.invalid/*', (route) => route.abort());
  await visit('/en/contact');
  await page.evaluate((damage) => document.body.insertAdjacentHTML('beforeend', damage), DAMAGE);
  expect(await brokenAddresses(await readPage(page))).toEqual([
    '/en/no-such-page answers 404',
    '/no-such-picture.jpg answers 404',
  ]);
});

test('the size check has a floor, and a lower ceiling without a form', () => {
  expect([sizeProblems(124, 'page'), sizeProblems(146, 'pageWithForm')]).toEqual([[], []]);
  expect(sizeProblems(124.1, 'page').join()).toContain('over the 124 KB');
  expect(sizeProblems(20, 'page').join()).toContain('too little');
});

test('Spanish is told from names, addresses and marked quotations', () => {
  const isFlagged = (text: string, language = 'en'): boolean =>
    spanishProblems([{ text, language }], [{ text, language: 'es' }]).length > 0;
  const spanish = [
    'Enviar',
    'Mensaje enviado',
    '¿Dudas?',
    'Clima subhúmedo',
    'Planted con amor',
    'Conoce el Bosque de la Primavera',
  ];
  const english = [
    'Bosque de la Primavera',
    'We plant in El Magistral.',
    'María José',
    'hola@example.org',
    'ES',
    'ARB-QYM8-ES8V',
    'Vivero Peñón, S.A. de C.V.',
  ];
  expect(spanish.filter((text) => !isFlagged(text))).toEqual([]);
  expect(english.filter((text) => isFlagged(text))).toEqual([]);
  expect(isFlagged('Gracias por tu ayuda', 'es')).toBe(false);
});

test('given phrases, the detector knows them and their words', () => {
  const texts = ['Optimismo', 'Hojas secas', 'Optimism'].map((text) => ({ text, language: 'en' }));
  const withPhrases = spanishDetector({ Optimismo: 'Optimism', 'Ramas secas': 'Dry branches' });
  expect(spanishProblems(texts.slice(0, 1), texts)).toEqual([]);
  expect(withPhrases(texts, texts)).toEqual(['Spanish left: "Optimismo"', 'Spanish left: "Hojas secas"']);
});
