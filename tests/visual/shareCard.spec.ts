import { contrastRatio } from '@arbolitos/domain/brand/contrast.ts';
import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../scripts/library/program.ts';
import { HARD_PICTURES } from './overPictures.ts';
import { serveStorybook } from './serveStorybook.ts';

// Words on a canvas are not in the page, so the check of every story cannot find them.

interface Line {
  text: string;
  colour: string;
  /** Every colour that lay under it. */
  grounds: string[];
}

declare const lines: Line[];

/** Runs in the page. Repeats each text on a canvas that holds a picture, and notes what lies under it. */
function watchWriting(repeats: number): void {
  Object.assign(window, { lines: [] });
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage, fillText, measureText } = pen;
  // axe has canvases of its own.
  const pictured = new WeakSet<object>();
  pen.drawImage = function (...values: unknown[]) {
    pictured.add(this);
    Reflect.apply(drawImage, this, values);
  };
  pen.measureText = function (text) {
    return measureText.call(this, pictured.has(this) ? text.repeat(repeats) : text);
  };
  pen.fillText = function (text, x, y) {
    if (!pictured.has(this)) return fillText.call(this, text, x, y);
    const { data, width } = this.getImageData(0, 0, this.canvas.width, this.canvas.height);
    const size = this.measureText(text);
    const turn = this.getTransform();
    const grounds = new Set<string>();
    for (let down = -size.actualBoundingBoxAscent; down <= size.actualBoundingBoxDescent; down++) {
      for (let across = 0; across <= size.width; across++) {
        const point = turn.transformPoint({ x: x + across, y: y + down });
        const start = (Math.floor(point.y) * width + Math.floor(point.x)) * 4;
        const colour = (data[start]! << 16) | (data[start + 1]! << 8) | data[start + 2]!;
        grounds.add(`#${colour.toString(16).padStart(6, '0')}`);
      }
    }
    lines.push({ text, colour: String(this.fillStyle), grounds: [...grounds] });
    fillText.call(this, text.repeat(repeats), x, y);
  };
}

for (const [picture, background] of Object.entries(HARD_PICTURES)) {
  test(`a tree's share card is readable over a ${picture} photo, with long words too`, async ({
    context,
  }) => {
    const blank = await context.newPage();
    await blank.setContent(`<body style="background: ${background}">`);
    const photo = await blank.screenshot();
    await context.route('**/*.jpg', (route) => route.fulfill({ body: photo, contentType: 'image/png' }));
    const server = await serveStorybook(process.env.TEST_STORYBOOK_DIR!);

    for (const repeats of [1, 6]) {
      const page = await context.newPage();
      await page.addInitScript(watchWriting, repeats);
      await page.goto(`${server.url}/iframe.html?id=sections-trees-sharetree--on-a-phone`);
      await page.getByRole('img', { name: 'JPEG' }).waitFor();
      const written = await page.evaluate(() => lines);
      await page.close();
      expect(written.length).toBeGreaterThanOrEqual(5);
      for (const { text, colour, grounds } of written) {
        const worst = Math.min(...grounds.map((ground) => contrastRatio(colour, ground)));
        expect.soft(worst, text).toBeGreaterThanOrEqual(4.5);
      }
    }
    await server.stop();
  });
}

test('nothing else writes on a canvas', () => {
  const writers = ['packages/ui', 'packages/desk', 'site']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/node_modules|\.(test|stories|fixtures)\./.test(file))
    .filter((file) => /\.(fill|stroke)Text\(/.test(readFileSync(join(ROOT, file), 'utf8')));
  expect(writers.map((file) => basename(file))).toEqual(['drawCard.ts']);
});
