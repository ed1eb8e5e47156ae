import { groupBy } from '@arbolitos/domain/groupBy.ts';
import type { DroppedFile, StampedCfdi } from './readFiles.ts';

/** One CFDI, however many copies of its XML came. */
export interface Invoice {
  cfdi: StampedCfdi;
  xml: DroppedFile;
  /** The other files with its folio, which are left out. */
  copies: DroppedFile[];
  /** One of those says something else, so it was edited. */
  isDisputed: boolean;
  pdf?: DroppedFile;
}

export interface Pairing {
  invoices: Invoice[];
  /** Those that no name ties to one CFDI. */
  loosePdfs: DroppedFile[];
}

const stemOf = ({ name }: DroppedFile): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?:\.(?:xml|pdf))+$/, '')
    .trim();

/** Without what browsers, Windows and macOS add to the name of a second copy. */
const originalStemOf = (file: DroppedFile): string =>
  stemOf(file).replace(/(?: ?\(\d+\)| (?:- )?(?:copy|copia)(?: \d+)?)+$/, '');

const bare = (text: string): string => text.toUpperCase().replace(/[-_ ]/g, '');

const sortKeyOf = (file: DroppedFile): string => `${stemOf(file)}\0${file.name}\0${file.digest}`;

/**
 * Ties each CFDI to its PDF by their names, whatever the order of the files. A name counts only if it points to one
 * CFDI and one PDF, since a wrong PDF would mail a donor someone else's details.
 */
export function pairFiles(files: DroppedFile[]): Pairing {
  const sorted = [...files].sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1));
  const xmls = sorted.flatMap((file) => (file.kind === 'xml' ? file : []));
  const pdfs = sorted.filter(({ kind }) => kind === 'pdf');
  const byFolio = groupBy(xmls, ({ cfdi }) => cfdi.id);
  const folios = [...byFolio.keys()].map((id) => ({ id, text: bare(id) }));
  const pdfOf = new Map<string, DroppedFile>();
  const used = new Set<string>();

  const pairBy = (
    pdfKey: (pdf: DroppedFile) => string,
    xmlKey: (xml: (typeof xmls)[number]) => string,
  ): void => {
    const namesakes = groupBy(pdfs, pdfKey);
    for (const [key, [{ cfdi }, ...otherXmls]] of groupBy(xmls, xmlKey)) {
      const [pdf, ...otherPdfs] = namesakes.get(key) ?? [];
      if (!pdf || used.has(pdf.digest) || pdfOf.has(cfdi.id)) continue;
      if (otherXmls.some((other) => other.cfdi.id !== cfdi.id)) continue;
      if (otherPdfs.some((other) => other.digest !== pdf.digest)) continue;
      pdfOf.set(cfdi.id, pdf);
      used.add(pdf.digest);
    }
  };
  const pathOf = (file: DroppedFile): string => file.folder + stemOf(file);
  const folioIn = ({ name }: DroppedFile): string => {
    const letters = bare(name);
    const [folio, another] = folios.filter(({ text }) => letters.includes(text));
    return folio && !another ? folio.id : '';
  };
  pairBy(folioIn, ({ cfdi }) => cfdi.id);
  for (const keyOf of [pathOf, stemOf, originalStemOf]) pairBy(keyOf, keyOf);

  return {
    invoices: [...byFolio.values()].map(([xml, ...copies]) => ({
      cfdi: xml.cfdi,
      xml,
      copies,
      isDisputed: copies.some(({ cfdi }) => JSON.stringify(cfdi) !== JSON.stringify(xml.cfdi)),
      pdf: pdfOf.get(xml.cfdi.id),
    })),
    loosePdfs: [...groupBy(pdfs, ({ digest }) => digest)].flatMap(([digest, [pdf]]) =>
      used.has(digest) ? [] : pdf,
    ),
  };
}
