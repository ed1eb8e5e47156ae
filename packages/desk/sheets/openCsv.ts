import type { ParseResult } from 'papaparse';
import { LINES_ABOVE_HEADER, type OpenedFile } from './grid.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** Left to choose among all encodings, a detector takes a lone "ñ" for Polish. UTF-16 is known by its mark. */
const DETECTION = { includeEncodings: ['utf-8', 'cp1252'], maxBytes: Number.MAX_SAFE_INTEGER };

export async function openCsv(bytes: Uint8Array): Promise<OpenedFile> {
  // Large, and most visits to the desk import nothing.
  const [{ legacyHookDecode }, { chardet }] = await Promise.all([
    import('@exodus/bytes/encoding-browser.js'),
    import('jschardet'),
  ]);
  return openText(legacyHookDecode(bytes, chardet.detect(bytes, DETECTION).encoding ?? undefined));
}

export async function openText(decoded: string): Promise<OpenedFile> {
  const { default: Papa } = await import('papaparse');
  if (decoded.includes('\0')) return { problem: 'not_text' };
  const text = decoded.replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview = 0): ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  return {
    readings: SEPARATORS.map((separator) => ({
      start: parse(separator, LINES_ABOVE_HEADER).data,
      whole() {
        const { data, errors } = parse(separator);
        return { lines: data, broken: new Set(errors.map(({ row }) => row)) };
      },
    })),
  };
}
