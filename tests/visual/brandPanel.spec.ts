import { contrastFaults } from '@arbolitos/domain/brand/contrastFaults.ts';
import { themeVariables } from '@arbolitos/ui/tokens/theme.ts';
import { test, type FrameLocator, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARTING_POINTS } from '../../.storybook/brand/startingPoints.ts';
import { FROZEN } from '../../scripts/lib/content.mjs';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect } from '../support/expect.ts';
import { compare } from './compare.ts';
import { storybookSite } from './storybookSite.ts';

const FORM = 'sections-contact-contactform--default';
const fontFile = (name: string): Buffer => readFileSync(require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

test.use({ viewport: { width: 1400, height: 1000 } });
const site = storybookSite([
  'primitives-button',
  'sections-contact-contactform',
  'documents-mail',
  'documents-certificate',
]);

const colour = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const bring = (page: Page, role: string, name: string, buffer: Buffer) =>
  page.getByLabel(`Font file for ${role}`, { exact: true }).setInputFiles({ name, buffer, mimeType: '' });

async function openPanel(page: Page, path: string): Promise<FrameLocator> {
  const canvas = await site.open(page, path);
  await button(page, 'Try a brand').click();
  return canvas;
}

test('every starting point passes', () => {
  expect(Object.values(STARTING_POINTS).flatMap(contrastFaults)).toEqual([]);
});

test('a trial begun on a Docs page reaches e-mails and the certificate, and can be reset', async ({
  page,
}) => {
  const canvas = await openPanel(page, '/docs/primitives-button--docs');

  await colour(page, 'forest').fill('0f2f4f');
  const radius = page.getByRole('slider', { name: 'Corner radius' });
  await radius.press('ArrowRight');
  await expect(radius).toHaveValue('15');
  await radius.press('Home');
  await bring(page, 'headings', 'Mono.ttf', fontFile('DejaVuSansMono'));
  await expect(page.getByRole('combobox', { name: 'Headings' })).toHaveValue('mono.ttf');
  const main = canvas.frameLocator('iframe[title=Default]').getByRole('button');
  await expect(main).toHaveCSS('background-color', 'rgb(15, 47, 79)');
  await expect(main).toHaveCSS('border-radius', '0px');

  await site.open(page, '/story/documents-mail--receipt');
  const heading = canvas.frameLocator('iframe[srcdoc]').getByRole('heading', { level: 1 });
  await expect(heading.locator('..')).toHaveCSS('background-color', 'rgb(15, 47, 79)');
  const hasEvenLetters = (element: Element): boolean => {
    const pen = element.ownerDocument.createElement('canvas').getContext('2d')!;
    pen.font = getComputedStyle(element).font;
    return pen.measureText('iii').width === pen.measureText('mmm').width;
  };
  await expect.poll(() => heading.evaluate(hasEvenLetters)).toBe(true);

  await site.open(page, '/story/documents-certificate--default');
  const certificate = canvas.locator('#storybook-root img').first();
  await expect(certificate).toHaveAttribute('src', /0F2F4F/);
  await button(page, 'Brand on trial').click();
  await button(page, 'Reset').click();
  await expect(certificate).toHaveAttribute('src', /12372A/);
  await button(page, 'Undo reset').click();
  await expect(certificate).toHaveAttribute('src', /0F2F4F/);
});

test('what is downloaded passes the content check, and gives the look that was tried', async ({
  page,
  context,
  browser,
}) => {
  await openPanel(page, `/story/${FORM}`);
  await colour(page, 'paper').fill('pinkish');
  await colour(page, 'paper').press('Enter');
  await expect(page.getByRole('region', { name: 'Colours' }).getByRole('alert')).toContainText('not a solid');
  await bring(page, 'text', 'notes.ttf', Buffer.from('Not a font'));
  await expect(page.getByRole('region', { name: 'Fonts' }).getByRole('alert')).toContainText('not a font');

  await button(page, 'Start from Jacaranda').click();
  await colour(page, 'leaf').fill('#B080FF');
  const fault = page.getByRole('group', { name: 'leaf fails' });
  await expect(fault).toContainText(/2\.\d:1 needs 4\.5\s*leaf on paper/);
  await expect(button(page, 'Download brand file')).toBeDisabled();
  await fault.getByRole('button', { name: /^Use #/ }).click();
  await page.getByRole('slider', { name: 'Corner radius' }).fill('4');
  await page.getByRole('combobox', { name: 'Headings' }).selectOption('Nunito Sans');
  await bring(page, 'text', "Ana's Serif (1).TTF", fontFile('DejaVuSerif'));
  await bring(page, 'bold text', 'Négrita.ttf', fontFile('DejaVuSerif-Bold'));
  await expect(page.getByRole('combobox', { name: 'Bold text' })).toHaveValue('negrita.ttf');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download brand file').click(),
  ]);
  const [content, generated] = ['content', 'generated'].map((name) => test.info().outputPath(name));
  cpSync(FROZEN.folder, content!, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path()))))
    writeFileSync(join(content!, 'brand', name), bytes);
  const check = spawnSync(process.execPath, ['--import=tsx', 'packages/content-loader/cli.ts', '--strict'], {
    cwd: ROOT,
    env: { ...process.env, CONTENT_DIR: content, GENERATED_DIR: generated, SITE_URL: '' },
    encoding: 'utf8',
  });
  expect(check.stdout + check.stderr).toContain('The content has no problems.');

  async function openForm(tab: Page): Promise<Page> {
    await tab.goto(`${site.url}/storybook/iframe.html?id=${FORM}`);
    await tab.getByRole('textbox').first().waitFor();
    return tab;
  }
  // Another browser has no trial. It gets the loader's tokens and fonts, which saves building Storybook again.
  const saved = await openForm(await browser.newPage({ viewport: page.viewportSize() }));
  await saved.route('**/saved/*', (route) =>
    route.fulfill({ path: join(generated!, 'brand', route.request().url().split('/').pop()!) }),
  );
  const { tokens } = JSON.parse(readFileSync(join(generated!, 'brand/brand.json'), 'utf8'));
  await saved.addStyleTag({ url: `${site.url}/saved/fonts.css` });
  await saved.addStyleTag({ content: `html:root{${themeVariables(tokens)}}` });
  const tried = await openForm(await context.newPage());
  await expect
    .poll(async () => (await compare(await saved.screenshot(), await tried.screenshot()))?.pixels)
    .toBeUndefined();
  await saved.close();
});
