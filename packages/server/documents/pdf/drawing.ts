/** A page as plain data, which becomes a PDF for donors and an SVG for Storybook. Points, with y downwards. */
import type { ColorName, Palette } from '@arbolitos/domain/brand/brand.ts';
import { mix } from '@arbolitos/domain/brand/contrast.ts';
import type { TextLine } from './typeset.ts';

/** US Letter, landscape: the paper and the frames that Mexico, Colombia and the USA share. */
export const PAGE = { width: 792, height: 612 } as const;

/** One of the brand's colours, or the first with a share of the second in it. */
export type Paint = ColorName | readonly [ColorName, ColorName, share: number];

export const GOLD: Paint = ['lemon', 'ink', 0.25];

export const hexOf = (paint: Paint, palette: Palette): string =>
  typeof paint === 'string' ? palette[paint] : mix(palette[paint[0]], palette[paint[1]], paint[2]);

export interface Shape {
  /** SVG path data. */
  path: string;
  fill?: Paint;
  stroke?: { color: Paint; width: number; hasRoundJoins?: boolean };
}

export interface PlacedText {
  line: TextLine;
  x: number;
  /** The baseline. */
  y: number;
  color: Paint;
}

export interface Size {
  width: number;
  height: number;
}

/** By its upper left corner. */
export interface Box extends Size {
  x: number;
  y: number;
}

export interface PlacedLogo {
  logo: Box;
}

export interface PlacedPicture {
  /** Its name among the pictures that come with the pages. */
  picture: string;
  box: Box;
}

export interface Group {
  marks: Mark[];
  /** SVG path data. Nothing is drawn outside it, and `move` does not move it. */
  clip?: string;
  /** Scales the marks from the page's corner, and then shifts them. */
  move?: { x: number; y: number; scale: number };
}

export type Mark = Shape | PlacedText | PlacedLogo | PlacedPicture | Group;
export type Page = Mark[];
export type Point = readonly [x: number, y: number];

export const ungrouped = (marks: Mark[]): Mark[] =>
  marks.flatMap((mark) => ('marks' in mark ? ungrouped(mark.marks) : mark));

export const at = ([x, y]: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

export const polygon = (points: Point[]): string => `M${points.map(at).join('L')}Z`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${at([x, y])}h${width}v${height}h${-width}Z`;

export function roundedRectangle(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): string {
  const corner = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [wide, tall] = [width - 2 * radius, height - 2 * radius];
  return `M${at([x + radius, y])}h${wide}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const half = (toX: number): string => `A${at([radius, radius])} 0 0 1 ${at([toX, y])}`;
  return `M${at([x - radius, y])}${half(x + radius)}${half(x - radius)}Z`;
}

/** From its stalk to its tip. */
export function leaf([x, y]: Point, length: number, degrees: number, plumpness = 1): string {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const point = (along: number, side: number): string => {
    const across = side * plumpness;
    return at([x + length * (along * cos - across * sin), y + length * (along * sin + across * cos)]);
  };
  return `M${point(0, 0)}C${point(0.12, -0.34)} ${point(0.62, -0.32)} ${point(1, 0)}C${point(0.62, 0.32)} ${point(0.12, 0.34)} ${point(0, 0)}Z`;
}

export function centered(line: TextLine, y: number, color: Paint, x = PAGE.width / 2): PlacedText {
  return { line, x: x - line.width / 2, y, color };
}

/** The row of an item and the middle of its cell, in a grid whose every row is centred on the page. */
export function cellOf(
  index: number,
  count: number,
  { columns, columnWidth }: { columns: number; columnWidth: number },
): { x: number; row: number } {
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  return { row, x: PAGE.width / 2 + ((index % columns) - (inRow - 1) / 2) * columnWidth };
}
