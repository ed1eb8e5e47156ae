import { LANGUAGES } from '@arbolitos/domain/language.ts';
import fc from 'fast-check';
import jsQR from 'jsqr';
import { PDFDocument, PDFName } from 'pdf-lib';
import sharp from 'sharp';
import { asSvg } from './pdf/asSvg.ts';
import { ungrouped, type Page, type PlacedText } from './pdf/drawing.ts';
import { REPORT_SAMPLES, samplePhoto, samplePlantings, sampleReport } from './report.fixtures.ts';
import { renderReport } from './report.ts';
import { BOTTOM, LEFT, RIGHT, SHEET } from './report/blocks.ts';
import { layOutReport } from './report/layOutReport.ts';
import type { ReportData } from './report/shapes.ts';

const layOut = (data: ReportData, photos = 0) =>
  layOutReport(data, {
    photos: Array.from({ length: photos }, (_, index) => ({
      ...samplePhoto('photo.jpg', index),
      picture: { name: 'photo', width: 400, height: index % 2 ? 300 : 600 },
    })),
  });
const textsOf = (page: Page) =>
  ungrouped(page).filter((mark): mark is PlacedText => 'line' in mark && mark.line.width > 0);
const wordsIn = ({ line }: PlacedText) => line.pieces.map(({ text }) => text).join('');
const textOf = (pages: Page[]) => pages.flatMap(textsOf).map(wordsIn).join(' ');
const titled = (title: string) => {
  const data = REPORT_SAMPLES.oneTree('es');
  return { ...data, forest: { ...data.forest, title } };
};

/** Every line stays inside the margins, clear of every other, and only the folio's line is in the foot. */
function expectTidy(page: Page, index: number) {
  const boxes = textsOf(page).map((text) => ({
    words: wordsIn(text),
    left: text.x,
    right: text.x + text.line.width,
    top: text.y - 0.75 * text.line.size,
    bottom: text.y + 0.15 * text.line.size,
  }));
  expect(
    boxes.filter(({ left, right, top }) => !(left > LEFT - 0.1 && right < RIGHT + 0.1 && top > 30)),
  ).toEqual([]);
  const overlapping = boxes.filter((a) =>
    boxes.some(
      (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
  expect(overlapping).toEqual([]);
  if (index > 0) expect(boxes.filter(({ bottom }) => bottom > BOTTOM)).toHaveLength(2);
}

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    ['nothingPlanted', 0, 4],
    ['oneTree', 1, 7],
    ['team', 2, 6],
    ['company', 5, 7],
    ['crowded', 4, 12],
  ] as const)('%s with %i photos is tidy, on %i pages', (sample, photos, pageCount) => {
    const pages = layOut(REPORT_SAMPLES[sample](language), photos);
    pages.forEach(expectTidy);
    expect(pages).toHaveLength(pageCount);
  });
});

test.each([
  ['Bosque 🌳 de Łukasz\n李明', 'Bosque de Łukasz'],
  ['{{count}} <b>(x)\\', '{{count}} <b>(x)\\'],
  ['李明の森 🌳!', 'cafe-del-monte'],
  ['W'.repeat(80), 'W'.repeat(80)],
])('prints the title %j as %j', (title, printed) => {
  const pages = layOut(titled(title));
  pages.forEach(expectTidy);
  expect(textOf(pages.slice(0, 1)).replaceAll(' ', '')).toContain(
    `IMPACTO${printed.replaceAll(' ', '')}Desde`,
  );
});

test('any names and any plantings stay tidy', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 80 }), fc.constant('Ancho '.repeat(33)));
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 900_000 })), {
    maxLength: 24,
  });
  const property = fc.property(
    text,
    text,
    sizes,
    fc.integer({ min: 1, max: 12 }),
    fc.nat(30),
    (title, name, trees, projects, months) => {
      const plantings = samplePlantings(trees, projects, months).map((planting, index) => ({
        ...planting,
        place: name,
        credited: index % 3 === 2 ? planting.own : 0,
      }));
      const data = sampleReport('es', plantings);
      const species = data.species.map((kind) => ({ ...kind, name }));
      layOut({ ...data, species, forest: { ...data.forest, title } }).forEach(expectTidy);
    },
  );
  fc.assert(property, { seed: 14, numRuns: 15 });
}, 60_000);

test('the table says how many trees it leaves out', () => {
  const plantings = samplePlantings(Array(103).fill(5), 2);
  expect(textOf(layOut(sampleReport('es', plantings)))).toContain(
    'La tabla muestra las 100 plantaciones con más árboles. Las demás reúnen 15 árboles',
  );
});

test('one tree that nobody saw is not said to live', () => {
  const text = textOf(layOut(REPORT_SAMPLES.oneTree('en')));
  expect(text).toContain('87% survival where they were planted');
  expect(text).toContain('of the whole planting');
  expect(text).not.toContain('We estimate that');
});

test('carbon needs a factor, is called an estimate, and counts only surviving trees of the forest’s own', () => {
  const carbon = { kilogramsPerTreeYear: 10, source: 'Un estudio' };
  // 1,287 are estimated to survive.
  const company = REPORT_SAMPLES.company('es');
  expect(textOf(layOut({ ...company, carbon }))).toMatch(
    /unas 13 toneladas.*estimación.*10 kg por árbol al año. Fuente: Un estudio/,
  );
  expect(textOf(layOut(company))).not.toContain('dióxido');
  expect(textOf(layOut({ ...REPORT_SAMPLES.team('es'), carbon }))).not.toContain('dióxido');
});

test('is a PDF with its title and language, even if a picture cannot be opened', async () => {
  const logo = { kind: 'jpeg', bytes: new Uint8Array([0xff, 0xd8, 0xff]) } as const;
  const pdf = await PDFDocument.load(
    await renderReport(REPORT_SAMPLES.nothingPlanted('en'), { logo, photos: [] }),
  );
  expect(pdf.getTitle()).toBe('Impact report: The Café del Monte Forest');
  expect(String(pdf.catalog.get(PDFName.of('Lang')))).toBe('(en-US)');
  expect(pdf.getPages().map((page) => page.getSize())).toEqual(Array(4).fill(SHEET));
}, 60_000);

test("its QR code scans as the forest's page", async () => {
  const data = REPORT_SAMPLES.nothingPlanted('es');
  const drawn = layOut(data)
    .at(-1)!
    .filter((mark) => 'path' in mark);
  const image = sharp(Buffer.from(asSvg(drawn, SHEET)), { density: 144 });
  const { data: pixels, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(pixels), info.width, info.height)?.data).toBe(data.forestUrl);
}, 60_000);
