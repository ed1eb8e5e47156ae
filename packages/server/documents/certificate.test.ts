import { wordsNotPrinted } from '@arbolitos/domain/donations/certificateLetters.ts';
import fc from 'fast-check';
import jsQR from 'jsqr';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { renderCertificate } from './certificate.ts';
import { asSvg } from './pdf/asSvg.ts';
import { PAGE, type Page, type PlacedText } from './pdf/drawing.ts';
import { openFace } from './pdf/fonts.ts';
import { layOutCertificate } from './certificate/layOutCertificate.ts';
import { printable } from './pdf/typeset.ts';
import { CERTIFICATE_SAMPLES, sampleCertificate, sampleTrees } from './donations.fixtures.ts';
import type { CertificateData } from './shapes.ts';

const layOut = (changes: Partial<CertificateData>) => layOutCertificate(sampleCertificate('es', changes));
const textsOf = (page: Page) =>
  page.filter((mark): mark is PlacedText => 'line' in mark && mark.line.width > 0);
const linesOf = (pages: Page[]) =>
  pages.flatMap(textsOf).map(({ line }) => line.pieces.map(({ text }) => text).join(''));

/** Every line stays inside the frame, clear of every other. */
function expectTidy(page: Page) {
  const boxes = textsOf(page).map(({ line, x, y }) => ({
    left: x,
    right: x + line.width,
    top: y - 0.8 * line.size,
    bottom: y + 0.15 * line.size,
  }));
  expect(boxes.filter(({ left, right }) => !(left > 40 && right < PAGE.width - 40))).toEqual([]);
  const overlapping = boxes.filter((a) =>
    boxes.some(
      (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
  expect(overlapping).toEqual([]);
}

test('names the donor, the trees, the day in Mexico City and the confirmation ID', () => {
  expect(linesOf(layOut({}))).toEqual(
    expect.arrayContaining([
      'Certificado de Donación',
      "María José Ñúñez-O'Neil",
      'por donar 3 árboles para cuidar al planeta',
      'Abuela Carmen',
      '30 de agosto de 2025',
      'PAY-7K3M9Q-482915',
    ]),
  );
});

test('puts the person it is dedicated to first, in English too', () => {
  const lines = linesOf(layOutCertificate(sampleCertificate('en', CERTIFICATE_SAMPLES.dedicated)));
  expect(lines.slice(1, 5)).toEqual([
    'Certificate of Donation',
    'Dedicated to',
    'Nguyễn Thị Hương',
    'in whose honor Łukasz Żółć gave 1 tree',
  ]);
});

test.each([
  ['Jose\u0301 Nguye\u0302\u0303n', 'José Nguyễn'],
  ['Adéṣọ\u0301lá', 'Adéṣọ\u0301lá'],
  ['Ёлка Ελιά', 'Ёлка Ελιά'],
  ['محمد علي', 'محمد علي'],
  ['{{count}} <b>(x)\\', '{{count}} <b>(x)\\'],
  ['Ana\n🌳 Ruiz', 'Ana Ruiz'],
  ['李明', 'una persona generosa'],
])('prints %j as %j', (donorName, printed) => {
  expect(linesOf(layOut({ donorName }))).toContain(printed);
});

test('sets an accent that has no precomposed letter over its own', () => {
  const piece = textsOf(layOut({ donorName: 'g\u0303' })[0]!)
    .flatMap(({ line }) => line.pieces)
    .find(({ text }) => text === 'g\u0303')!;
  const { x, glyph } = piece.glyphs[1]!;
  const { unitsPerEm } = openFace(piece.face).font;
  expect(x + (glyph.bbox.minX + glyph.bbox.maxX) / 2 / unitsPerEm).toBeCloseTo(piece.width / 2, 1);
});

test.each(['W'.repeat(400), 'Fernández de Córdoba '.repeat(19).trim()])(
  'keeps the whole of a long name',
  (name) => {
    for (const trees of [sampleTrees(4, ['W'.repeat(25)]), sampleTrees(12)]) {
      const [cover] = layOut({ donorName: name, dedication: name.slice(0, 200).trim(), trees });
      expectTidy(cover!);
      expect(linesOf([cover!]).join('').replaceAll(' ', '')).toContain(name.replaceAll(' ', ''));
    }
  },
);

test.each([
  [0, 'unnamed', 1],
  [12, 'unnamed', 1],
  [13, 'unnamed', 2],
  [4, 'named', 1],
  [32, 'named', 2],
  [99, 'named', 3],
  [999, 'unnamed', 8],
])('lists each of %i %s trees once, on %i pages', (count, naming, pageCount) => {
  const trees = sampleTrees(count, naming === 'named' ? ['El más grande del bosque'] : []);
  const pages = layOut({ trees });
  expect(pages).toHaveLength(pageCount);
  pages.forEach(expectTidy);
  expect(linesOf(pages).filter((line) => line.startsWith('ARB-'))).toEqual(trees.map(({ id }) => id));
});

test('is a landscape PDF that counts the trees it does not list', async () => {
  const data = sampleCertificate('es', { trees: sampleTrees(999), treeCount: 14_285 });
  expect(linesOf(layOutCertificate(data))).toContain('y 13,286 árboles más');
  const pdf = await PDFDocument.load(await renderCertificate(data));
  expect(pdf.getTitle()).toBe('Certificado de Donación PAY-7K3M9Q-482915');
  expect(pdf.getPages().map((page) => page.getSize())).toEqual(Array(8).fill({ width: 792, height: 612 }));
}, 60_000);

test("its QR code scans as the gift's page", async () => {
  const data = sampleCertificate('es');
  const image = sharp(Buffer.from(asSvg(layOutCertificate(data)[0]!)), { density: 144 });
  const corner = { left: 1_240, top: 880, width: 280, height: 280 };
  const pixels = await image.extract(corner).ensureAlpha().raw().toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), corner.width, corner.height)?.data).toBe(data.giftUrl);
}, 60_000);

test('no text fails it', async () => {
  const anyText = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 40 }),
    fc.string({
      unit: fc.integer({ min: 0, max: 0x2fff }).map((code) => String.fromCharCode(code)),
      size: 'medium',
    }),
  );
  const property = fc.asyncProperty(
    anyText,
    anyText,
    fc.array(anyText, { size: 'small' }),
    async (donorName, dedication, names) => {
      const trees = sampleTrees(names.length, names);
      const bytes = await renderCertificate(sampleCertificate('es', { donorName, dedication, trees }));
      expect(Buffer.from(bytes).toString('latin1', 0, 5)).toBe('%PDF-');
    },
  );
  await fc.assert(property, { seed: 35, numRuns: 10 });
}, 60_000);

test('prints every letter of which the donor is not warned', () => {
  const letters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).filter(
    (letter) => /\p{L}/u.test(letter) && !wordsNotPrinted(letter),
  );
  expect(letters).toEqual(expect.arrayContaining([...'ñŁễЁλم']));
  expect(letters.filter((letter) => printable(letter) !== letter.normalize('NFC'))).toEqual([]);
  expect(wordsNotPrinted('花子 Sato 🌳 이서연')).toBe('花子 이서연');
});
