import { expect, test, type Page } from '@playwright/test';
import { Camera } from './Camera.ts';
import { problemsOverPictures } from './overPictures.ts';
import { serveStorybook } from './serveStorybook.ts';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
const WORDS = '<p>Planta un arbolito</p>';
const BUTTON =
  '<button aria-label="Play"><svg><rect width="20" height="20" fill="currentColor"/></svg></button>';

async function draw(page: Page, html: string, css: string): Promise<void> {
  await page.setContent(`<!doctype html>
    <style>
      img { position: absolute; z-index: -1; inset: 0; width: 300px; height: 300px }
      p { width: 200px; margin: 20px }
      button { margin: 20px; padding: 8px; border: 0; background: #fff; color: #000 }
      svg { width: 20px; height: 20px }
      :focus-visible { outline: 3px solid #000; box-shadow: 0 0 0 6px #fff }
      ${css}
    </style>
    <main><img src="${PICTURE}">${html}</main>`);
}

const check = async (page: Page): Promise<string> =>
  (await problemsOverPictures(page, await page.context().newCDPSession(page))).join('\n');

const FAULTS: Record<string, [html: string, css: string, problem: RegExp]> = {
  'dark words': [WORDS, '', /black picture, "Planta un arbolito" has a contrast of 1.0:1 and needs 4.5:1/],
  'light words': [WORDS, 'p { color: #fff }', /white picture/],
  'grey words that only a busy picture hides': [
    WORDS,
    'p { color: #777; font-size: 24px }',
    /busy.*needs 3:1/,
  ],
  'a veil that is slightly too thin': [WORDS, 'p { color: #fff; background: rgb(0 0 0 / 52%) }', /4.2:1/],
  'one bare corner': [WORDS, 'p { background: linear-gradient(135deg, transparent 6px, #fff 0) }', /1.0:1/],
  'a ground that long text outgrows': [
    WORDS,
    'p { background: linear-gradient(#fff 40px, transparent 0) }',
    /long text/,
  ],
  'a ground that is missing at one width': [
    WORDS,
    '@media not (width: 768px) { p { background: #fff } }',
    /768 px/,
  ],
  'a veil that old browsers drop': [
    WORDS,
    'p { background: color-mix(in srgb, #fff 95%, transparent) }',
    /1.0:1/,
  ],
  'a mask that old browsers drop': [WORDS, 'img { mask-image: linear-gradient(transparent 0 0) }', /1.0:1/],
  'words that appear on hover': [WORDS, 'p { opacity: 0 } main:hover p { opacity: 1 }', /hover/],
  'a picture set in CSS': [WORDS, 'img { display: none } p { background: url(file:///none.jpg) }', /1.0:1/],
  'a bare icon': [BUTTON, 'button { background: none }', /the icon of "Play"/],
  'a bare outline': [BUTTON, 'button { border: 2px solid; background: none }', /the outline of "Play"/],
  'a focus ring of one colour': [BUTTON, ':focus-visible { box-shadow: none }', /the focus ring of "Play"/],
};

for (const [fault, [html, css, problem]] of Object.entries(FAULTS)) {
  test(`over a picture, the check catches ${fault}`, async ({ page }) => {
    await draw(page, html, css);
    expect(await check(page)).toMatch(problem);
  });
}

test('a turned label and a ring of two colours pass, and the page is left as it was', async ({ page }) => {
  await draw(
    page,
    WORDS + BUTTON,
    `p { padding: 4px; background: #fff; rotate: -4deg } main:hover { color: #222 }
     main { border: 4px solid color-mix(in srgb, red, blue) }`,
  );
  const state = async () => [await page.content(), page.viewportSize(), await page.screenshot()];
  const before = await state();
  expect(await check(page)).toBe('');
  expect(await state()).toEqual(before);
});

test('the visual run fails the hero once the ground behind its words is gone', async ({ browser }) => {
  const server = await serveStorybook(process.env.TEST_STORYBOOK_DIR!);
  const camera = await Camera.open(browser, server.url, 'phone');
  const page = browser.contexts().at(-1)!.pages()[0]!;
  await page.addStyleTag({ content: '#storybook-root ::before { content: none !important }' });
  const storyId = 'sections-home-hero--default';
  const { problems } = await camera.shoot({
    name: storyId,
    storyId,
    mode: 'phone',
    checksAccessibility: true,
  });
  await camera.close();
  await server.stop();
  expect(problems.join()).toMatch(/over a black picture, .* needs 4.5:1 \(1280 px/);
});
