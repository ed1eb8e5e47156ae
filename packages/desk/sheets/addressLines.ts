import { headingKey, columnsFinder } from './headings.ts';
import { LINES_ABOVE_HEADER } from './grid.ts';
import { slugOf } from '../kit/slug.ts';

/** What a line offers as an address, not yet checked. */
export interface Entry {
  line: number;
  address: string;
  name: string;
}

const hasAt = (text = ''): boolean => text.includes('@');
const isBlank = (cells: string[]): boolean => cells.every((cell) => cell === '');

/** "Correo corporativo" and "Work e-mail", but not a mistyped "ana.correo.mx". */
const namesEmail = (cell: string): boolean =>
  /(^|-)(correos?|e?mails?)(-|$)/.test(slugOf(cell)) && !/\w\.\w|@/.test(cell);

const PERSON = ['empleado', 'colaborador', 'destinatario', 'persona', 'employee', 'recipient'];
const NAME_KEYS = PERSON.flatMap((word) => [word, `nombre${word}`, `${word}name`]);

/** A number under "Empleado" is no name. */
const isWords = (text = ''): boolean => /\p{L}/u.test(text) && !/\d{2}/.test(text);

/** The widest of the first lines that has a heading for e-mails and no address. Anything above it is a title. */
function headerIn(lines: string[][]): number | undefined {
  const candidates = lines
    .slice(0, LINES_ABOVE_HEADER)
    .map((cells, index) => ({ cells, index, width: cells.filter(Boolean).length }))
    .filter(({ cells }) => cells.some(namesEmail) && !cells.some(hasAt));
  const widest = Math.max(...candidates.map(({ width }) => width));
  const wide = candidates.filter(({ width }) => width === widest);
  const leadsToData = ({ index }: { index: number }): boolean =>
    !!lines
      .slice(index + 1)
      .find((cells) => !isBlank(cells))
      ?.some(hasAt);
  const header = wide.find(leadsToData) ?? wide[0];
  // Words among the addresses, such as "sin correo", head nothing.
  const addressesAbove = lines
    .slice(0, header?.index)
    .filter((cells) => cells.some((cell) => /^\S+@\S+$/.test(cell)));
  return addressesAbove.length > 0 && !lines[header?.index ?? 0]?.some(isEmailHeading)
    ? undefined
    : header?.index;
}

const isEmailHeading = (cell: string): boolean => columnsFinder('history')([cell])[0] === 'email';

/** Addresses as mail programs and people list them: `Ruiz, Ana <ana@example.org>; luis@example.org`. */
function entriesOfText(text: string, line: number): Entry[] {
  const entries: Entry[] = [];
  let words: string[] = [];
  for (const piece of text
    .replaceAll('>', '>,')
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter(Boolean)) {
    const [, before = '', bracketed] = /^([^<>@]*)<([^<>]*)>$/.exec(piece) ?? [];
    if (bracketed !== undefined) {
      const name = [...words, before.trim()]
        .filter(Boolean)
        .join(', ')
        .replace(/^["']|["']$/g, '');
      entries.push({ line, address: bracketed, name });
      words = [];
    } else if (hasAt(piece)) {
      // "ana ruiz@example.org" stays whole, and so is refused: half of it would be a stranger's address.
      const parts = piece.split(' ');
      entries.push(...(parts.every(hasAt) ? parts : [piece]).map((address) => ({ line, address, name: '' })));
    } else words.push(piece);
  }
  // Beside several addresses, other words are most likely one that lost its "@".
  const [only] = entries;
  if (only && entries.length === 1) {
    const names = words.filter(isWords);
    const strays = words.filter((word) => /^\S+\.\S+$/.test(word) && isWords(word));
    if (strays.length > 0) return [only, ...strays.map((address) => ({ line, address, name: '' }))];
    return [{ ...only, name: only.name || (names.length === 1 ? (names[0] ?? '') : '') }];
  }
  return entries.length > 0
    ? [...entries, ...words.map((address) => ({ line, address, name: '' }))]
    : [{ line, address: text, name: '' }];
}

/** With no headings, a name is taken only where nothing else could be it. */
function entriesOfLine(cells: string[], line: number): Entry[] {
  const filled = cells.filter(Boolean);
  const [address = '', ...others] = filled.filter(hasAt);
  const names = filled.filter((cell) => !hasAt(cell) && isWords(cell));
  const isQuotedName =
    others.length === 0 && !/[,;<]/.test(address) && names.length === 1 && names[0]?.includes(',');
  if (address && isQuotedName) return [{ line, address, name: names[0] ?? '' }];
  return entriesOfText(filled.join(', '), line);
}

/** The addresses and names in a sheet's cleaned cells. Null when several columns could hold the addresses. */
export function entriesOf(lines: string[][]): Entry[] | null {
  const header = headerIn(lines);
  const headings = header === undefined ? [] : (lines[header] ?? []);
  const rows = lines
    .map((cells, index) => ({ cells, line: index + 1 }))
    .slice(header === undefined ? 0 : header + 1)
    .filter(({ cells }) => !isBlank(cells) && cells.join() !== headings.join());
  if (headings.filter(Boolean).length < 2)
    return rows.flatMap(({ cells, line }) => entriesOfLine(cells, line));

  const places = [...headings.keys()];
  const named = places.filter(
    (place) => namesEmail(headings[place] ?? '') && rows.some(({ cells }) => hasAt(cells[place])),
  );
  const plain = named.filter((place) => isEmailHeading(headings[place] ?? ''));
  const [column = headings.findIndex(namesEmail), ...rivals] = plain.length > 0 ? plain : named;
  if (rivals.length > 0) return null;

  const meanings = columnsFinder('history')(headings);
  const given = meanings.indexOf('donorName');
  const first =
    given >= 0
      ? given
      : headings.findIndex(
          (heading, place) =>
            NAME_KEYS.includes(headingKey(heading)) && rows.some(({ cells }) => isWords(cells[place])),
        );
  const nameColumns = [first, ...places.filter((place) => meanings[place] === 'lastName')];
  return rows.flatMap(({ cells, line }) => {
    // A surname alone makes no greeting.
    const name = cells[first]
      ? nameColumns
          .map((place) => cells[place])
          .filter(Boolean)
          .join(' ')
      : '';
    const [only, ...more] = entriesOfText(cells[column] ?? '', line);
    // One person's row gets one code, so a cell with two addresses is refused whole.
    const address = only && more.length === 0 ? only.address : (cells[column] ?? '');
    return [{ line, address, name: name || (only?.name ?? '') }];
  });
}
