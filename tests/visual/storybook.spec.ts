import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { ROUTE_KEYS } from '@arbolitos/domain/routes.ts';
import { test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/library/program.ts';
import { listComponents } from '../support/components.ts';
import { expect } from '../support/expect.ts';
import { storybookSite } from './storybookSite.ts';

const storybookDir = process.env.TEST_STORYBOOK_DIR!;

test.use({ viewport: { width: 1600, height: 900 } });
const site = storybookSite([
  'primitives-button',
  'screens-homescreen',
  'screens-projectsscreen',
  'screens-projectscreen',
]);

test('the sidebar is in order, and a docs page tells purpose, props and screens', async ({ page }) => {
  const docs = await site.open(page, '/docs/primitives-button--docs');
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
  const canvas = await site.open(page, '/story/screens-homescreen--default');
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
