import { startSite } from '@arbolitos/local/startSite.ts';
import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { fingerprint } from '../../scripts/lib/fingerprint.mjs';
import { INSTALL_TIMEOUT, installApp } from './installApp.ts';
import { liveWords } from './installedContent.ts';

test.describe.configure({ mode: 'serial', timeout: INSTALL_TIMEOUT });

let app, run, packedWords;
test.beforeAll(() => {
  test.setTimeout(INSTALL_TIMEOUT);
  ({ folder: app, run, packedWords } = installApp(18));
});

test('the app is the one written against release 0.1.0, unchanged', () => {
  expect(
    fingerprint(join(__dirname, 'app'), ['.']),
    'It stands for apps that we cannot edit. Mend the library instead.',
  ).toBe('81877d4b0b47c92c3ecbf9b3de506a81d17d543c');
});

test('that app shows the hero in our fonts, and a donation card that works', async ({ page }) => {
  run('npx vite build');
  const site = await startSite({ port: 0, siteDir: join(app, 'dist') });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  try {
    await page.goto(site.url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Plantemos árboles');
    await expect
      .poll(() =>
        page.evaluate(() =>
          [...document.fonts]
            .filter(({ status }) => status === 'loaded')
            .map(({ family }) => family)
            .join(),
        ),
      )
      .toMatch(/Fraunces SemiBold.*Nunito Sans Variable/);

    await page.getByRole('spinbutton').fill('3');
    await page.getByLabel('Correo electrónico').fill('ana@example.org');
    await expect(page.getByText('$105.00 MXN')).toBeVisible();
    await page.getByRole('button', { name: 'Dona', exact: true }).click();
    await page.getByLabel('Nombre', { exact: true }).fill('Ana');
    await page.getByLabel('Apellido').fill('Ruiz');
    await page.getByRole('radio', { name: /^Tarjeta/ }).check();
    await page.getByRole('button', { name: 'Finalizar' }).click();
    await expect(page.getByTestId('order')).toContainText('ana@example.org');
    expect(errors).toEqual([]);
  } finally {
    await site.stop();
  }
});

test('an app runs the desk on a backend of its own', async ({ page }) => {
  run('npx vite build desk');
  const site = await startSite({ port: 0, siteDir: join(app, 'desk/dist') });
  try {
    await page.goto(site.url);
    await expect(page.getByText('May my class come and plant?')).toBeVisible();
    await page.getByRole('button', { name: 'Water' }).click();
    await expect(page.getByRole('alert')).toContainText('That tree is gone.');
  } finally {
    await site.stop();
  }
});

test("an editor marks the desk's names at the root as deprecated, and names their successor", () => {
  const file = join(app, 'names.ts');
  const source = `import { Button, DeskScreen, type DeskListProps } from 'arbolitos';
    import { DeskInbox } from 'arbolitos/desk';`;
  const editor = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => ({ module: ts.ModuleKind.Preserve, types: [] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [file],
    getScriptVersion: () => '1',
    getScriptSnapshot: (name) =>
      ts.ScriptSnapshot.fromString(name === file ? source : readFileSync(name, 'utf8')),
  });
  const marks = editor.getSuggestionDiagnostics(file).filter(({ reportsDeprecated }) => reportsDeprecated);
  expect(marks.map(({ messageText }) => messageText)).toEqual([
    "'DeskScreen' is deprecated.",
    "'DeskListProps' is deprecated.",
  ]);
  for (const { file, start, length } of marks.flatMap((mark) => mark.relatedInformation!))
    expect(file!.text.slice(start, start! + length!)).toContain('arbolitos/desk');
});

test('the button alone brings neither Swiper, Formik, the desk nor the interface words', () => {
  const bundled = (entry) => {
    const script = `import { build } from 'vite';
      const { output } = await build({ logLevel: 'silent', build: { write: false, rolldownOptions: { input: '${entry}' } } });
      console.log(output.flatMap(({ modules = {} }) => Object.keys(modules).filter((id) => modules[id].renderedLength)).join());`;
    writeFileSync(join(app, 'modules.mjs'), script);
    return run('node modules.mjs');
  };
  const modules = bundled('onlyButton.ts');
  expect(modules).toContain('primitives/Button/Button.js');
  expect(modules).not.toMatch(/swiper|formik|yup|toastify|words|sections|desk|zod|tanstack|supabase/i);
  expect(bundled('main.tsx')).toMatch(/formik/);
});

test('it renders on a server, with its words and styles', () => {
  const html = run('node server.mjs');
  expect(html).toContain('<h1>Let us plant</h1>');
  expect(html).toContain('opens in a new tab');
  expect(html).toContain('--color-lemon:');
});

test('it carries the live words', () => {
  expect(packedWords).toMatchObject({ es: liveWords('es'), en: liveWords('en') });
});

test('it carries the design tokens', () => {
  const lemon = run(`node -p "require('arbolitos/tokens.json').color.lemon['\\u0024value'].colorSpace"`);
  expect(lemon.trim()).toBe('srgb');
});
