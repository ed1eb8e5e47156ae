import { expect, test, type Page } from '@playwright/test';
import sharp from 'sharp';
import { donate, fillFirstStep, openHost, serveGuestApp, show } from './guestPage.ts';
import { INSTALL_TIMEOUT, installApp } from './installApp.ts';

// After a failure, the next test would install everything again.
test.describe.configure({ mode: 'serial' });

const SAME_BACKDROP =
  'html, body { background: #111 !important } #app { height: 0; border: 0 } body { padding: 0 } main { display: none }';

let site;
test.beforeAll(async () => {
  test.setTimeout(INSTALL_TIMEOUT);
  site = await serveGuestApp(installApp(19));
});
test.afterAll(() => site.stop());

/** All that the host could notice: its elements' styles, the document's rules, and new globals. */
const stateOfHost = (page: Page) =>
  page.evaluate(() => ({
    styles: [...document.querySelectorAll('html, body, #app, main, main *')].map((element) => {
      const computed = [...element.computedStyleMap()].map(([name, value]) => `${name}: ${value}`);
      return [element.cloneNode().outerHTML, ...computed.sort()];
    }),
    rules: [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText)),
    globals: Object.keys(window).filter((name) => name !== 'order'),
  }));

async function pictureOfSlot(page: Page, name: string): Promise<Buffer> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  const path = test.info().outputPath(`${name}.png`);
  return sharp(await page.locator('#slot').screenshot({ path, animations: 'disabled' }))
    .raw()
    .toBuffer();
}

test('it changes nothing outside itself, while the default provider does', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openHost(page, site.url, 'rude');
  await page.evaluate(`toast('Hallo')`);
  await expect(page.getByRole('alert')).toHaveText('Hallo');
  await expect(page.locator('.Toastify--animate')).toHaveCount(0);
  const before = await stateOfHost(page);

  await show(page, 'card');
  await donate(page);
  expect(await stateOfHost(page)).toEqual(before);

  await show(page, 'parts');
  await page.getByRole('button', { name: 'Plant', exact: true }).click();
  await expect(page.locator('#slot').getByRole('alert')).toHaveText('Planted');
  await expect(page.locator('.swiper-initialized')).toBeVisible();
  expect(await stateOfHost(page)).toEqual(before);

  await show(page, 'pageCard');
  await expect(page.locator('body')).not.toHaveCSS('background-color', 'rgb(17, 17, 17)');
  expect(await stateOfHost(page)).not.toEqual(before);
});

for (const width of [375, 700, 1280]) {
  test(`at ${width} px, a card in a rude page looks as on a page of our own`, async ({ page }) => {
    await page.setViewportSize({ width, height: 1500 });
    async function bothSteps(manners: 'rude' | 'clean', scene: string): Promise<Buffer[]> {
      await openHost(page, site.url, manners);
      // Chromium smooths corners by tiles that depend on the page's size, so both pages get the same.
      await page.addStyleTag({ content: SAME_BACKDROP });
      await show(page, scene);
      await expect(page.getByRole('spinbutton')).toBeVisible();
      const first = await pictureOfSlot(page, `${scene}-1`);
      await fillFirstStep(page);
      return [first, await pictureOfSlot(page, `${scene}-2`)];
    }
    const model = await bothSteps('clean', 'pageCard');
    const scoped = await bothSteps('rude', 'lightCard');
    expect(scoped.map((picture, step) => picture.equals(model[step]))).toEqual([true, true]);
  });
}

test('providers keep their own theme and language, and a nested one inherits the rest', async ({ page }) => {
  const complaints = await openHost(page, site.url, 'rude');
  await show(page, 'family');
  const english = 'https://trees.example/en/privacy-notice';
  const expected = {
    outer: ['rgb(255, 0, 0)', '3px', /^Small print/, english],
    inner: ['rgb(0, 0, 255)', '3px', /^Small print/, english],
    spanish: ['rgb(255, 0, 0)', '3px', /^aviso de privacidad/i, 'https://trees.example/aviso-privacidad'],
    sibling: ['rgb(0, 255, 0)', '999px', /^aviso de privacidad/i, '/aviso-privacidad'],
  } as const;
  async function check(name: keyof typeof expected): Promise<void> {
    const [color, radius, words, href] = expected[name];
    const sample = page.getByTestId(name);
    await expect(sample.getByRole('button')).toHaveCSS('background-color', color);
    await expect(sample.getByRole('button')).toHaveCSS('border-radius', radius);
    await expect(sample.getByRole('link')).toHaveText(words);
    await expect(sample.getByRole('link')).toHaveAttribute('href', href);
  }
  for (const name of ['outer', 'inner', 'spanish', 'sibling'] as const) await check(name);
  await expect(page.locator('#slot').getByText('Unsere Seite')).toBeVisible();

  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page.getByTestId('sibling')).toHaveCount(0);
  await check('inner');
  expect(complaints).toEqual([]);
});

test('focus, menus, dialogs, links to a place and toasts work inside it', async ({ page }) => {
  const complaints = await openHost(page, site.url, 'rude');
  await show(page, 'parts');

  await page.getByRole('tab', { name: 'Oak' }).click();
  await expect(page.locator('#slot'), "The host's handler runs once.").toHaveAttribute('data-clicks', '1');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Pine' })).toBeFocused();

  const menu = page.getByRole('navigation', { name: 'Main' });
  await menu.getByText('About', { exact: true }).click();
  await page.keyboard.press('Tab');
  await expect(menu.getByRole('link', { name: 'Who we are' })).toBeFocused();
  await page.getByRole('heading', { name: 'Zwei' }).click();
  await expect(menu.getByRole('link', { name: 'Who we are' })).toBeHidden();

  await page.getByRole('button', { name: 'Open the tools' }).click();
  await expect(page.getByRole('dialog', { name: 'Tools' })).toContainText('A spade');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Open the tools' })).toBeFocused();

  await page.getByRole('link', { name: 'To the roots' }).click();
  await expect(page.getByRole('heading', { name: 'Roots' })).toBeFocused();
  expect(new URL(page.url()).hash).toBe('');

  await page.getByRole('button', { name: 'Plant', exact: true }).click();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('alert'), 'It closes by itself.').toHaveCount(0);
  expect(complaints).toEqual([]);
});
