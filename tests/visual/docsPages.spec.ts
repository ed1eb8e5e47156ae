import { home } from '@arbolitos/content-loader/generated/home.ts';
import { test, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ROOT } from '../../scripts/library/program.ts';
import { expect } from '../support/expect.ts';
import { storybookSite } from './storybookSite.ts';

test.use({ viewport: { width: 1600, height: 900 }, actionTimeout: 30_000 });
const site = storybookSite([
  'sections-contact-contactform',
  'primitives-drawer',
  'sections-home-hero',
  'screens-homescreen',
]);

/** Scrolls to a story that has a window of its own, and waits until it has been played. */
async function played(docs: FrameLocator, name: string): Promise<FrameLocator> {
  const example = docs.getByRole('group', { name, exact: true });
  await example.scrollIntoViewIfNeeded();
  await example.locator('[aria-busy=false]').waitFor();
  return example.frameLocator('iframe');
}

async function chooseLanguage(page: Page, from: string, to: string): Promise<void> {
  await page.getByRole('button').filter({ hasText: from }).first().click();
  await page.getByRole('option', { name: to }).click();
}

const widthOf = (image: Locator): Promise<number> =>
  image.evaluate((img: HTMLImageElement) => img.naturalWidth);

test.describe('with every component', () => {
  const whole = storybookSite();

  test('each of the seven sections is the first that its name finds', async ({ page }) => {
    const docs = await whole.open(page, '/docs/introduction--docs');
    const sections = {
      hero: 'Hero',
      timeline: 'Timeline',
      'values grid': 'ValuesGrid',
      leaderboard: 'Leaderboard',
      'donation cards': 'DonationCard',
      FAQ: 'Faq',
      'partner carousel': 'PartnerCarousel',
    };
    for (const [words, name] of Object.entries(sections)) {
      await page.getByPlaceholder(/Find components|Type to find/).fill(words);
      const first = page.getByRole('option').first();
      await expect(first).toContainText(name);
      await first.click();
      await expect(docs.getByRole('heading', { level: 1, name, exact: true })).toBeVisible();
      await expect(docs.getByText('Use something else')).toBeVisible();
    }
  });

  test('the Introduction pictures every family, and a picture leads to it', async ({ page }) => {
    const docs = await whole.open(page, '/docs/introduction--docs');
    const families = readdirSync(join(ROOT, 'packages/ui/sections'));
    for (const name of [...families, 'foundations', 'primitives', 'screens', 'desk', 'documents']) {
      const family = docs.locator(`section[aria-label="${name}" i]:has(> header)`).first();
      await family.scrollIntoViewIfNeeded();
      const picture = family.locator('[inert]').first();
      await expect(picture.locator('h1, h2, h3, legend, label, img').first(), name).toBeVisible();
    }
    await docs.getByRole('region', { name: 'Home', exact: true }).click({ position: { x: 50, y: 50 } });
    await expect(page).toHaveURL(/sections-home-hero--docs/);
  });
});

test('a Docs page shows each state, and leaves the focus and the scroll to the reader', async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 2000 });
  const docs = await site.open(page, '/docs/sections-contact-contactform--docs');
  const search = page.getByPlaceholder(/Find components|Type to find/);
  await search.focus();
  await docs.getByRole('group', { name: 'With Errors' }).locator('[aria-busy=false]').waitFor();
  expect(await docs.locator('html').evaluate(({ scrollTop }) => scrollTop)).toBe(0);

  await expect((await played(docs, 'With Errors')).locator('[aria-invalid=true]').first()).toBeVisible();
  await expect((await played(docs, 'Sending')).getByRole('button')).toContainText('Enviando');
  await expect((await played(docs, 'Sent')).getByRole('alert')).toContainText('enviado');
  await expect((await played(docs, 'Failed')).getByRole('alert')).toContainText(/no (se )?pud/i);
  await expect(search).toBeFocused();
});

test('a dialog opens inside its own story, and can be used there', async ({ page }) => {
  const docs = await site.open(page, '/docs/primitives-drawer--docs&globals=locale:en');
  const search = page.getByPlaceholder(/Find components|Type to find/);
  await search.focus();
  const dialog = (await played(docs, 'Open')).getByRole('dialog', { name: 'Menu' });
  await expect(dialog).toBeVisible();
  await expect(search).toBeFocused();
  await dialog.getByRole('button').click();
  await expect(dialog).toBeHidden();
});

test('"Show code" follows the controls', async ({ page }) => {
  const docs = await site.open(page, '/docs/sections-home-hero--docs');
  const example = docs.getByRole('group', { name: 'Default' });
  await example.getByRole('button', { name: 'Show code' }).click();
  await expect(example.locator('pre').first()).toContainText("import { Hero } from 'arbolitos';");
  await docs
    .getByRole('row', { name: /^title/ })
    .getByRole('textbox')
    .fill('Otro título');
  await expect(example.locator('pre').first()).toContainText('title="Otro título"');
});

test('a screen’s controls hold its content in the toolbar’s language, take edits and reset', async ({
  page,
}) => {
  const canvas = await site.open(page, '/story/screens-homescreen--default&globals=locale:en');
  const heading = canvas.getByRole('heading', { level: 1 });
  await page.locator('button[aria-label="Edit page as JSON"]').click();
  const json = page.getByRole('textbox', { name: 'Edit page as JSON' });
  const held = async () => JSON.parse(await json.inputValue());
  await expect.poll(held).toEqual(home.en);

  await json.fill('{}');
  await json.blur();
  await expect(canvas.getByText('The story cannot be drawn with this value of page')).toBeVisible();
  await json.fill(JSON.stringify({ ...home.en, hero: { ...home.en.hero, title: 'My own title' } }));
  await json.blur();
  await expect(heading).toHaveText('My own title');

  await chooseLanguage(page, 'English', 'Español');
  await expect.poll(held).toEqual({ ...home.es, hero: { ...home.es.hero, title: 'My own title' } });
  await chooseLanguage(page, 'Español', 'English');
  await expect(canvas.getByText(home.en.hero.text)).toBeVisible();
  await page.getByRole('button', { name: 'Reset controls' }).click();
  await expect(heading).toHaveText(home.en.hero.title);
  await expect.poll(held).toEqual(home.en);
  await expect(page).not.toHaveURL(/args=/);
});

test('a picture takes a file, however deep it lies, and the file is sent nowhere', async ({ page }) => {
  const docs = await site.open(page, '/docs/screens-homescreen--docs');
  const screen = await played(docs, 'Default');
  const picture = screen.getByRole('main').locator('img').first();
  const input = docs.getByRole('row', { name: /^page\.hero\.picture/ }).locator('input[type=file]');
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));

  const buffer = await sharp({ create: { width: 123, height: 77, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await input.setInputFiles({ name: 'mi foto (1).PNG', mimeType: 'image/png', buffer });
  await expect(picture).toHaveAttribute('src', /^blob:/);
  await expect.poll(() => widthOf(picture)).toBe(123);

  await input.setInputFiles({
    name: 'notes.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('not a picture'),
  });
  await expect(screen.getByText('cannot draw the file chosen for page.hero.picture')).toBeVisible();
  await docs.getByRole('button', { name: 'Reset controls' }).click();
  await expect(screen.getByText('cannot draw the file')).toBeHidden();
  await expect(picture).toHaveAttribute('src', /hero\.jpg$/);
  expect(sent).toEqual([]);
});
