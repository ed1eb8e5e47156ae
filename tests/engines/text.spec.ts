import { openFont } from '@arbolitos/content-loader/brand/fontFile.ts';
import { packaged } from '@arbolitos/content-loader/brand/webFonts.ts';
import sharp from 'sharp';
import { expect } from '../support/journey.ts';
import { test } from './fixtures.ts';

const LETTERS = 'mi';
/** So large that how an engine smooths the edges hardly counts. */
const SIZE = 240;

/** How many pixels' worth of black a picture holds. */
async function inkOf(picture: Buffer): Promise<number> {
  const greys = await sharp(picture).flatten({ background: 'white' }).greyscale().raw().toBuffer();
  return greys.reduce((sum, grey) => sum + 1 - grey / 255, 0);
}

/** The letters as their designer drew them, with no browser. */
async function outlinesAt(weight: string): Promise<Buffer> {
  const font = openFont(packaged(`@expo-google-fonts/nunito-sans/${weight}/NunitoSans_${weight}.ttf`));
  const paths = font.glyphsForString(LETTERS).map(
    ({ path }, index) =>
      `<path d="${path
        .scale(SIZE / font.unitsPerEm)
        .translate(index * SIZE, 20)
        .toSVG()}"/>`,
  );
  return Buffer.from(`<svg width="${SIZE * LETTERS.length}" height="${SIZE}">${paths.join('')}</svg>`);
}

/** Runs in the page. Covers it with letters that inherit the body's font. */
async function showLetters(tag: string, letters: string, size: number): Promise<void> {
  const sheet = Object.assign(document.createElement(tag), { textContent: letters });
  sheet.style.cssText = `position: fixed; inset: 0; z-index: 99999; background: #fff; color: #000; font-size: ${size}px`;
  document.body.append(sheet);
  document.documentElement.style.overflow = 'hidden';
  await document.fonts.ready;
}

// The variable font's default is its thinnest weight. One step of weight changes the ink by far more than the 5% allowed.
test('body text has the weight that was designed', async ({ visitor }) => {
  // The second page has its fonts from the start.
  await visitor.visit('/contacto');
  await visitor.settled();
  await visitor.visit('/contacto');
  for (const [tag, weight] of Object.entries({ span: '400Regular', strong: '700Bold' })) {
    await visitor.tab.evaluate(`(${showLetters})('${tag}', '${LETTERS}', ${SIZE})`);
    const share = (await inkOf(await visitor.tab.screenshot())) / (await inkOf(await outlinesAt(weight)));
    expect(share, `the ink of ${weight}, as a share of its outlines`).toBeCloseTo(1, 1);
  }
});
