import type { Glyph } from 'fontkit';
import { openFace, type Face } from './fonts.ts';

/** One letter with its accents, or a whole right-to-left phrase, whose letters join and run backwards. */
export interface Piece {
  text: string;
  face: Face;
  /** In ems, like the glyphs' places, whose `y` is upwards. */
  width: number;
  glyphs: { glyph: Glyph; x: number; y: number }[];
}

export interface TextLine {
  size: number;
  width: number;
  /** `x` is in points from the start of the line. */
  pieces: (Piece & { x: number })[];
}

export interface TextStyle {
  face: Face;
  size: number;
  /** Extra space between letters, in ems. */
  tracking?: number;
}

const RIGHT_TO_LEFT = String.raw`[\p{Script=Arabic}\p{Script=Hebrew}]\p{M}*`;
const PIECES = new RegExp(String.raw`${RIGHT_TO_LEFT}(?: ?${RIGHT_TO_LEFT})*|\P{M}\p{M}*`, 'gu');
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const SMALLEST_KERNED_SIZE = 10;
const ACCENT_GAP = 0.04;
const CACHE_LIMIT = 5_000;

/** Shaping is the slow part, and 999 names are made of the same few letters. */
function remembered<Result>(compute: (text: string, face: Face) => Result): typeof compute {
  const results = new Map<string, Result>();
  return (text, face) => {
    const key = `${face} ${text}`;
    if (results.size >= CACHE_LIMIT) results.clear();
    if (!results.has(key)) results.set(key, compute(text, face));
    return results.get(key) as Result;
  };
}

/** For an accent that the font does not attach to its letter: centred on it, and clear of a tall one. */
function attach(accent: Glyph, letter: Glyph, unitsPerEm: number): { x: number; y: number } {
  const [mark, base] = [accent.bbox, letter.bbox];
  const lift = mark.minY > 0 ? Math.max(0, (base.maxY - mark.minY) / unitsPerEm + ACCENT_GAP) : 0;
  return { x: (base.minX + base.maxX - mark.minX - mark.maxX) / 2 / unitsPerEm, y: lift };
}

/** Null when the face cannot show the text. */
function shape(text: string, face: Face, features?: { liga: boolean }): Piece | null {
  const { font } = openFace(face);
  if (![...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0))) return null;
  try {
    const run = font.layout(text, features);
    let pen = 0;
    const glyphs = run.glyphs.map((glyph, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[index] ?? {};
      const [letter] = run.glyphs;
      const isLoose = letter && index > 0 && !xAdvance && !xOffset && !yOffset && /^\P{M}\p{M}+$/u.test(text);
      if (isLoose) return { glyph, ...attach(glyph, letter, font.unitsPerEm) };
      const place = { glyph, x: (pen + xOffset) / font.unitsPerEm, y: yOffset / font.unitsPerEm };
      pen += xAdvance;
      return place;
    });
    return { text, face, glyphs, width: pen / font.unitsPerEm };
  } catch {
    // fontkit cannot shape every script that a font has.
    return null;
  }
}

const pieceOf = remembered((text, preferred): Piece[] => {
  const piece = shape(text, preferred) ?? shape(text, 'body') ?? shape(text, 'fallback');
  if (piece) return [piece];
  const [base = '', ...accents] = text;
  return accents.length > 0 ? pieceOf(base, preferred) : [];
});

const widthOfPair = remembered((pair, face) => shape(pair, face, { liga: false })?.width ?? null);

function piecesOf(text: string, face: Face): Piece[] {
  return (text.match(PIECES) ?? []).flatMap((piece) => pieceOf(piece, face));
}

/** The text without what no font has, such as most emoji. */
export function printable(text: string): string {
  const clean = text.replace(/\s+/g, ' ').replace(INVISIBLE, '').normalize('NFC');
  return piecesOf(clean, 'body')
    .map((piece) => piece.text)
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

function kerning(left: Piece, right: Piece): number {
  const together = left.face === right.face ? widthOfPair(left.text + right.text, left.face) : null;
  return together === null ? 0 : together - left.width - right.width;
}

export function setLine(text: string, { face, size, tracking = 0 }: TextStyle): TextLine {
  let width = 0;
  const pieces = piecesOf(text, face).map((piece, index, all) => {
    const previous = all[index - 1];
    if (previous) width += (tracking + (size >= SMALLEST_KERNED_SIZE ? kerning(previous, piece) : 0)) * size;
    const x = width;
    width += piece.width * size;
    return { ...piece, x };
  });
  return { size, width, pieces };
}

/** One line, made smaller if it is too wide. */
export function fitLine(text: string, style: TextStyle, maxWidth: number): TextLine {
  const line = setLine(text, style);
  const scale = maxWidth / line.width;
  if (scale >= 1) return line;
  const pieces = line.pieces.map((piece) => ({ ...piece, x: piece.x * scale }));
  return { size: line.size * scale, width: maxWidth, pieces };
}

/** One line, cut short with an ellipsis if it is too wide. */
export function cutLine(text: string, style: TextStyle, maxWidth: number): TextLine {
  const line = setLine(text, style);
  if (line.width <= maxWidth) return line;
  const room = maxWidth - setLine('…', style).width;
  const kept = line.pieces.filter(({ x, width }) => x + width * line.size <= room).map((piece) => piece.text);
  return fitLine(`${kept.join('').trimEnd()}…`, style, maxWidth);
}

/** As many lines as the text needs at its size. A word that is wider than a line is made smaller. */
export function wrapLines(text: string, style: TextStyle, maxWidth: number): TextLine[] {
  const space = setLine(' ', style).width;
  const lines: string[][] = [];
  let width = Infinity;
  for (const word of text.split(/[ \n]+/).filter(Boolean)) {
    const wordWidth = setLine(word, style).width;
    width += space + wordWidth;
    if (width > maxWidth) {
      lines.push([]);
      width = wordWidth;
    }
    lines.at(-1)?.push(word);
  }
  return lines.map((words) => fitLine(words.join(' '), style, maxWidth));
}

/** Lines of about equal length, broken at a space where one is near. */
function split(text: string, count: number): string[] {
  if (count === 1) return [text];
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  const ideal = Math.round(letters.length / count);
  const distance = (index: number): number => Math.abs(index - ideal);
  const [space] = letters
    .flatMap((letter, index) => (letter === ' ' && distance(index) < ideal / 2 ? index : []))
    .sort((a, b) => distance(a) - distance(b));
  const cut = space ?? ideal;
  return [letters.slice(0, cut).join(''), ...split(letters.slice(cut).join('').trim(), count - 1)];
}

export const LEADING = 1.2;
const MAX_LINES = 5;

/** Takes as many lines as let the text be largest in its box, up to the style's size. */
export function fitParagraph(
  text: string,
  style: TextStyle,
  box: { width: number; height: number },
): TextLine[] {
  let best = { lines: [text], size: 0 };
  for (let count = 1; count <= MAX_LINES && best.size < style.size; count++) {
    const lines = split(text, count);
    const widest = Math.max(...lines.map((line) => setLine(line, style).width));
    const size = Math.min(style.size, (style.size * box.width) / widest, box.height / count / LEADING);
    // One more line has to gain something worth the break.
    if (size > best.size * 1.1) best = { lines, size };
  }
  return best.lines.map((line) => fitLine(line, { ...style, size: best.size }, box.width));
}
