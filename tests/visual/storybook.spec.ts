import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { ROUTE_KEYS } from '@arbolitos/domain/routes.ts';
import { startSite } from '@arbolitos/local/startSite.ts';
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/library/program.ts';
import { launchOptions } from '../support/browser.ts';
import { listComponents } from '../support/components.ts';

const storybookDir = process.env.TEST_STORYBOOK_DIR!;
let site;

test.use({ launchOptions: launchOptions(), viewport: { width: 1600, height: 900 } });
// As `npm start` serves it: under /storybook/, with its own content security policy.
test.beforeAll(async () => {
  site = await startSite({ port: 0, siteDir: storybookDir, storybookDir });
});
test.afterAll(() => site.stop());

const canvasOf = (page) => page.frameLocator('#storybook-preview-iframe');

test('the sidebar is in order, and a docs page tells purpose, props and screens', async ({ page }) => {
  await page.goto(`${site.url}/storybook/?path=/docs/primitives-button--docs`);
  const docs = canvasOf(page);
  await docs.getByText('Use something else').waitFor();
  await expect(docs.getByText('Keyboard and screen readers:')).toBeVisible();
  await expect(docs.getByRole('row', { name: /^variant/ })).toContainText('the one main action');
  await expect(docs.getByRole('link', { name: 'ContactScreen' })).toBeVisible();

  await docs
    .getByRole('row', { name: /^children/ })
    .getByRole('textbox')
    .fill('Otro texto');
  await expect(
    docs.frameLocator('iframe[title=Default]').getByRole('button', { name: 'Otro texto' }),
  ).toBeVisible();

  const { entries } = JSON.parse(readFileSync(join(storybookDir, 'index.json'), 'utf8'));
  const groups = new Set(Object.values(entries).map(({ title }) => title.split('/')[0]));
  expect([...groups]).toEqual([
    'Introduction',
    'Foundations',
    'Primitives',
    'Sections',
    'Screens',
    'Desk',
    'Documents',
  ]);
});

test('the site can be walked through its screens, and into English', async ({ page }) => {
  const { name } = projects.es.at(-1);
  await page.goto(`${site.url}/storybook/?path=/story/screens-homescreen--default`);
  const canvas = canvasOf(page);
  await canvas.getByRole('link', { name: 'Ver todos los proyectos' }).click();
  await canvas.getByRole('link', { name }).click();
  await expect(canvas.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page).toHaveURL(/screens-projectscreen--default/);
  await canvas.getByRole('banner').getByRole('link', { name: 'EN', exact: true }).click();
  await expect(canvas.getByRole('link', { name: 'Back to projects' })).toBeVisible();
});

test('every route has a screen story to walk to', () => {
  const stories = listComponents()
    .filter(({ name }) => name.endsWith('Screen'))
    .map(({ file }) => readFileSync(join(ROOT, file.replace('.tsx', '.stories.tsx')), 'utf8'))
    .join();
  expect(ROUTE_KEYS.filter((route) => !new RegExp(`screen(<\\w+>)?\\(\\s*'${route}'`).test(stories))).toEqual(
    [],
  );
});

test('the pseudo-language stretches words and content, and leaves addresses alone', async ({ page }) => {
  await page.goto(
    `${site.url}/storybook/iframe.html?id=screens-projectsscreen--default&globals=locale:pseudo`,
  );
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('[Pröoyéectöos]');
  await expect(page.getByRole('button', { name: '[Töodöos]' })).toBeVisible();
  await expect(page.getByRole('article').first().getByRole('link')).toHaveAttribute(
    'href',
    `/proyecto/${projects.es[0].slug}`,
  );
});
