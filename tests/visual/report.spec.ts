import { expect, test, type Page } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { accessibilityProblems, sidewaysProblems } from '../support/pageChecks.ts';
import { approve } from './approve.ts';
import { compare } from './compare.ts';
import { Pictures } from './Pictures.ts';
import { writeReport } from './report/writeReport.ts';
import { picturesIn, saveRun, type Result } from './review.ts';

const HOME = 'screens-home--default.desktop';
const FAULT = 'It logged </script><b>this</b>';

/** A white page with black squares of 20 px at these corners. */
function drawing(height: number, ...corners: [number, number][]): Promise<Buffer> {
  const squares = corners.map(([x, y]) => `<rect x="${x}" y="${y}" width="20" height="20"/>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="${height}">${squares}</svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: '#fff' }).png().toBuffer();
}

test('each separate change is a region, and there are never too many to look at', async () => {
  const blank = await drawing(3000);
  const { regions } = (await compare(blank, await drawing(3000, [0, 0], [30, 0], [1260, 2980])))!;
  expect(regions.map(({ after }) => after)).toMatchObject([
    { x: 0, y: 0, width: 240, height: 96 },
    { x: 1040, y: 2904, width: 240, height: 96 },
  ]);
  const scattered = Array.from({ length: 28 }, (_, n): [number, number] => [(n % 4) * 400, n * 100]);
  expect((await compare(blank, await drawing(3000, ...scattered)))!.regions.length).toBeLessThanOrEqual(12);
});

test('what a changed height only pushed down is not a change', async () => {
  const short = await drawing(1000, [9, 100], [99, 500], [9, 900]);
  const tall = await drawing(1040, [9, 100], [99, 540], [9, 940]);
  const grown = (await compare(short, tall))!;
  expect(grown.pixels).toBe(40 * 1280);
  expect(grown.regions).toHaveLength(1);
  const { before, after } = grown.regions[0]!;
  expect(after.height - before.height).toBe(40);
  expect((await compare(tall, short))!.regions).toMatchObject([{ before: after, after: before }]);
});

test.use({ viewport: { width: 1280, height: 800 } });

test.describe('a report of 500 failures', () => {
  let folder: string;
  let address: string;
  const command = (page: Page, name: string) => page.getByRole('group', { name }).getByRole('code');
  const heading = (page: Page) => page.getByRole('heading', { level: 2 });

  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'arbolitos-'));
    const output = picturesIn(folder);
    const [before, after] = await Promise.all([drawing(3000), drawing(3000, [100, 100], [900, 2500])]);
    const { png, ...change } = (await compare(before, after))!;
    const results: Result[] = [];
    const others = Array.from({ length: 495 }, (_, n) => `sections-card--state-${n}.phone`);
    for (const name of [HOME, `${HOME}-en`, ...others]) {
      results.push({ name, verdict: 'changed', problems: [], ...change });
      await output.before.save(name, before);
      await output.after.save(name, after);
      await output.difference.save(name, png);
    }
    await output.after.save('fresh--default.phone', after);
    await output.before.save('gone--default.phone', before);
    results.push(
      { name: 'fresh--default.phone', verdict: 'new', problems: [] },
      { name: 'gone--default.phone', verdict: 'removed', problems: [] },
      { name: 'broken--default.phone', verdict: 'undrawn', problems: [FAULT] },
    );
    const run = { platform: 'test', filters: [], results };
    saveRun(folder, run);
    address = pathToFileURL(await writeReport(folder, run)).href;
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));
  test.beforeEach(({ page }) => page.goto(address));

  test('fits one screen, crops to each change, and is accessible', async ({ page }) => {
    await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(500);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
    await page.keyboard.type('nn');
    const second = page.getByRole('region', { name: 'Change 2 of 2' });
    await expect(second).toBeFocused();
    async function middleOf(picture: Buffer): Promise<number> {
      const { data, info } = await sharp(picture).greyscale().raw().toBuffer({ resolveWithObject: true });
      return data[(info.height >> 1) * info.width + (info.width >> 1)]!;
    }
    const shade = async (side: string) =>
      middleOf(await second.getByAltText(`${HOME}, ${side}`).locator('..').screenshot());
    expect([await shade('before'), await shade('after')]).toEqual([255, 0]);

    await page.keyboard.type('s');
    await second.getByRole('slider').press('End');
    expect(await middleOf(await second.getByRole('slider').screenshot())).toBe(255);
    await page.keyboard.type('f');
    expect(await middleOf(await second.getByRole('slider').screenshot())).toBe(0);

    await page.getByRole('searchbox').fill('default');
    expect(await accessibilityProblems(page, 'page')).toEqual([]);
    await page.setViewportSize({ width: 375, height: 812 });
    expect(await sidewaysProblems(page)).toEqual([]);
  });

  test('is stepped through, filtered and marked by keyboard, and its command approves just those', async ({
    page,
  }) => {
    await expect(command(page, 'Approve this picture')).toHaveText(`npm run visual:approve -- ${HOME}`);
    await page.keyboard.type('mj');
    await expect(heading(page)).toHaveText(`${HOME}-en`);
    await page.keyboard.type('/Fresh phone\nm');
    await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(1);
    await page.reload();
    const marked = await command(page, 'Approve the 2 marked').innerText();

    await approve(folder, join(folder, 'baselines'), marked.split(' -- ')[1]!.split(' '));
    const baselines = new Pictures(join(folder, 'baselines/test'));
    expect(baselines.names).toEqual(['fresh--default.phone', HOME]);
    const reviewed = readFileSync(picturesIn(folder).after.fileOf(HOME)!);
    expect(await compare(baselines.fileOf(HOME)!, reviewed)).toBeUndefined();
  });

  test('shows a removed picture, and a fault as text that cannot be approved', async ({ page }) => {
    await page.getByRole('radio', { name: 'Removed 1' }).check();
    await expect(page.getByAltText('gone--default.phone, before')).toHaveJSProperty('naturalWidth', 1280);
    await page.getByRole('radio', { name: 'Fault 1' }).check();
    await expect(page.getByText(FAULT)).toBeVisible();
    await expect(page.getByText('visual:approve')).toHaveCount(0);
    await page.getByRole('searchbox').fill('misspelt');
    await expect(page.getByRole('status')).toHaveText('No picture matches the filter.');
  });
});
