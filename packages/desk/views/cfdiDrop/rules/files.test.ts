import { CFDI_FILES_AT_ONCE, UNPACKED_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { strToU8, zipSync } from 'fflate';
import { cfdiFiles, cfdiXml, folioOf, pdfFile } from '../../../storybook/cfdiDrop.fixtures.ts';
import { pairFiles } from './pairFiles.ts';
import { readFiles } from './readFiles.ts';

const DAY = '2026-01-15';
const XML = cfdiXml(1, DAY);
const PDF = '%PDF-1.7 %%EOF';
const xml = (name: string, number = 1): File => new File([cfdiXml(number, DAY)], name);
const zipped = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))).slice();
const zip = (files: Record<string, string>): File => new File([zipped(files)], 'Facturas.ZIP');

/** The PDF of each CFDI, by its number. */
async function pdfsOf(files: File[]): Promise<(string | undefined)[]> {
  const { invoices } = pairFiles(await readFiles(files));
  return invoices.sort((a, b) => a.cfdi.id.localeCompare(b.cfdi.id)).map(({ pdf }) => pdf?.name);
}

test.each<[string, string[], string[], (string | undefined)[]]>([
  ['letter case', ['Año.XML'], ['an\u0303o.pdf'], ['an\u0303o.pdf']],
  ['a second download', ['a (1).xml'], ['a - copia.pdf'], ['a - copia.pdf']],
  [
    'the folio',
    ['a.xml'],
    [`CFDI_${folioOf(1).toLowerCase()} (1).pdf`],
    [`CFDI_${folioOf(1).toLowerCase()} (1).pdf`],
  ],
  ['downloads that all had one name', ['f.xml', 'f (1).xml'], ['f (1).pdf', 'f.pdf'], ['f.pdf', 'f (1).pdf']],
  ['such downloads with one missing', ['f.xml', 'f (1).xml'], ['f.pdf', 'f (2).pdf'], ['f.pdf', undefined]],
  ['two PDFs that fit', ['a.xml'], ['a (1).pdf', 'a (2).pdf'], [undefined]],
  ['a longer number', ['A-1.xml'], ['A-11.pdf'], [undefined]],
])('pairs in any order, given %s', async (_, xmls, pdfs, expected) => {
  const files = [...xmls.map((name, index) => xml(name, index + 1)), ...pdfs.map((name) => pdfFile(name))];
  expect([await pdfsOf(files), await pdfsOf(files.reverse())]).toEqual([expected, expected]);
});

test('a zip’s folders keep equal names apart, and what macOS adds is ignored', async () => {
  const files = await readFiles([
    zip({
      'uno/': '',
      'uno/f.xml': XML,
      'uno/f.pdf': `${PDF}1`,
      'dos\\f.xml': cfdiXml(2, DAY),
      'dos\\f.pdf': `${PDF}2`,
      '__MACOSX/uno/._f.xml': 'x',
      'uno/.DS_Store': 'x',
    }),
    new File(['x'], '._f.pdf'),
  ]);
  const pairs = pairFiles(files).invoices.map(async ({ cfdi, pdf }) => [cfdi.id, await pdf?.blob.text()]);
  expect(Object.fromEntries(await Promise.all(pairs))).toEqual({
    [folioOf(1)]: `${PDF}1`,
    [folioOf(2)]: `${PDF}2`,
  });
  expect(files).toHaveLength(4);
});

test('the same file counts once, a copy is told apart, and an edited copy is disputed', async () => {
  const held = await readFiles(cfdiFiles(1, DAY));
  const withCopy = await readFiles([...cfdiFiles(1, DAY), xml('A-1 (1).xml')], held);
  expect(pairFiles(withCopy).invoices).toMatchObject([
    {
      xml: { name: 'A-1.xml' },
      copies: [{ name: 'A-1 (1).xml' }],
      isDisputed: false,
      pdf: { name: 'A-1.pdf' },
    },
  ]);
  const edited = await readFiles([new File([cfdiXml(1, DAY, { total: '1' })], 'b.xml')], held);
  expect(pairFiles(edited).invoices).toMatchObject([{ isDisputed: true }]);
});

test.each<[string, string | Buffer<ArrayBuffer>, string | undefined]>([
  ['bom.xml', `\uFEFF${XML}`, undefined],
  ['windows.xml', Buffer.from(XML, 'latin1'), undefined],
  ['no extension', XML, undefined],
  ['windows-rfc.xml', Buffer.from(cfdiXml(1, DAY, { rfc: 'ÑAA010203AB1' }), 'latin1'), 'notUtf8'],
  ['unicode.xml', Buffer.from(`\uFEFF${XML}`, 'utf16le'), 'notUtf8'],
  ['acuse.xml', '<?xml version="1.0"?><Acuse/>', 'notCfdi'],
  ['empty.xml', '', 'notCfdi'],
  ['draft.xml', XML.replace(/UUID=".*?"/, ''), 'unstamped'],
  ['large.xml', XML.padEnd(3_000_000), 'tooLarge'],
  ['cut.pdf', '%PDF-1.7', 'cutPdf'],
  ['notes.txt', 'hola', 'otherKind'],
  ['cut.zip', Buffer.from(zipped({ 'a.xml': XML }).slice(0, 60)), 'badZip'],
])('%s is read, or its problem is named', async (name, content, problem) => {
  const expected = problem ? { problem } : { cfdi: { id: folioOf(1), total: 13_000, issuedOn: DAY } };
  expect(await readFiles([new File([content], name)])).toMatchObject([expected]);
});

test('too many files, or a zip that holds too much, is refused before anything is read', async () => {
  const unread = Object.assign(xml('a.xml'), { arrayBuffer: jest.fn() });
  const huge = zipSync({ 'a.xml': strToU8(XML) }, { level: 0 }).slice();
  // The size that the zip's directory states.
  new DataView(huge.buffer).setUint32(
    Buffer.from(huge).indexOf('PK\x01\x02') + 24,
    UNPACKED_MAX_BYTES + 1,
    true,
  );
  for (const files of [Array<File>(CFDI_FILES_AT_ONCE + 1).fill(unread), [new File([huge], 'a.zip')]])
    await expect(readFiles(files)).rejects.toMatchObject({ code: 'too_large' });
  expect(unread.arrayBuffer).not.toHaveBeenCalled();
});
