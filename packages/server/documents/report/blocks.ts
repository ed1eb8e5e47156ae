/** What a report's pages are made of. A block does not know yet on which page it will stand. */
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { at, circle, type Box, type Mark, type Paint, type PlacedText, type Size } from '../pdf/drawing.ts';
import { setLine, wrapLines, type TextLine, type TextStyle } from '../pdf/typeset.ts';

/** US Letter, upright. */
export const SHEET: Size = { width: 612, height: 792 };
export const LEFT = 54;
export const WIDTH = SHEET.width - 2 * LEFT;
export const RIGHT = LEFT + WIDTH;
export const TOP = 78;
export const BOTTOM = 718;
export const HEADING_HEIGHT = 32;
export const ROOM_UNDER_HEADING = BOTTOM - TOP - HEADING_HEIGHT;

export const TYPE = {
  title: { face: 'display', size: 26 },
  subtitle: { face: 'display', size: 13.5 },
  lead: { face: 'italic', size: 15 },
  text: { face: 'text', size: 10 },
  strong: { face: 'body', size: 10 },
  small: { face: 'text', size: 8.5 },
  // With more tracking, a viewer's search finds single letters.
  label: { face: 'body', size: 7, tracking: 0.08 },
} as const satisfies Record<string, TextStyle>;

/** Each kind of tree keeps its colour from page to page. */
export const INK = {
  given: ['lemon', 'ink', 0.1],
  planted: 'leaf',
  credited: 'clay',
} as const satisfies Record<string, Paint>;

export interface Block {
  height: number;
  draw: (top: number) => Mark[];
  /** The room above it, unless it starts a page. */
  gap?: number;
  staysWithNext?: boolean;
  /** Stands above it when it starts a page, as a table's head does. */
  head?: Block;
}

export const flushLeft = (line: TextLine, x: number, y: number, color: Paint): PlacedText => ({
  line,
  x,
  y,
  color,
});

export const flushRight = (line: TextLine, x: number, y: number, color: Paint): PlacedText =>
  flushLeft(line, x - line.width, y, color);

export const rule = (y: number, color: Paint = 'line', x = LEFT, width = WIDTH): Mark => ({
  path: `M${at([x, y])}L${at([x + width, y])}`,
  stroke: { color, width: 0.6 },
});

/** Two round corners and two tight ones, as on the site's pictures. They are as round as the brand's. */
export function leafBox({ x, y, width, height }: Box): string {
  const round = Math.min(parseFloat(brand.radius.lg) * 13, width / 3, height / 3);
  const corners = [
    [x, y, 0, 1, round],
    [x + width, y, -1, 0, round / 6],
    [x + width, y + height, 0, -1, round],
    [x, y + height, 1, 0, round / 6],
  ] as const;
  const turns = corners.map(([cornerX, cornerY, backX, backY, radius]) => {
    const before = (share: number): string =>
      at([cornerX + backX * radius * share, cornerY + backY * radius * share]);
    const after = (share: number): string =>
      at([cornerX + backY * radius * share, cornerY - backX * radius * share]);
    return `${before(1)}C${before(0.45)} ${after(0.45)} ${after(1)}`;
  });
  return `M${turns.join('L')}Z`;
}

export interface TextOptions {
  style?: TextStyle;
  color?: Paint;
  x?: number;
  width?: number;
  gap?: number;
}

export function paragraph(text: string, options: TextOptions = {}): Block {
  const { style = TYPE.text, color = 'ink', x = LEFT, width = RIGHT - x, gap = 8 } = options;
  const lines = wrapLines(text, style, width);
  const step = style.size * (style.size > 12 ? 1.3 : 1.45);
  const baseline = step / 2 + style.size * 0.33;
  return {
    gap: lines.length > 0 ? gap : 0,
    height: lines.length * step,
    draw: (top) => lines.map((line, index) => flushLeft(line, x, top + baseline + index * step, color)),
  };
}

export const note = (text: string, options: TextOptions = {}): Block =>
  paragraph(text, { style: TYPE.small, color: 'inkMuted', ...options });

export const subtitle = (text: string, options: TextOptions = {}): Block => ({
  ...paragraph(text, { style: TYPE.subtitle, color: 'forest', gap: 24, ...options }),
  staysWithNext: true,
});

/** One under another, and never parted. */
export function stack(blocks: Block[], gap = blocks[0]?.gap): Block {
  let height = 0;
  const placed = blocks.map((block, index) => {
    const offset = height + (index > 0 ? (block.gap ?? 0) : 0);
    height = offset + block.height;
    return { block, offset };
  });
  return { gap, height, draw: (top) => placed.flatMap(({ block, offset }) => block.draw(top + offset)) };
}

/** Blocks that have their own `x`, level at their tops or at their middles. */
export function beside(blocks: Block[], gap: number, align: 'top' | 'middle' = 'top'): Block {
  const height = Math.max(...blocks.map((block) => block.height));
  const drop = (block: Block): number => (align === 'top' ? 0 : (height - block.height) / 2);
  return { gap, height, draw: (top) => blocks.flatMap((block) => block.draw(top + drop(block))) };
}

export const PADDING = 18;

/** A ground as wide as the page's text. The content keeps `PADDING` from its sides. */
export function card(content: Block, fill: Paint, gap = 16): Block {
  const height = content.height + 2 * PADDING;
  return {
    gap,
    height,
    draw: (top) => [
      { path: leafBox({ x: LEFT, y: top, width: WIDTH, height }), fill },
      ...content.draw(top + PADDING),
    ],
  };
}

/** Makes the items in order, two to a row. */
export function twoColumns<Item>(
  items: Item[],
  gap: number,
  make: (item: Item, column: { x: number; width: number }) => Block,
): Block[] {
  const width = (WIDTH - 26) / 2;
  return Array.from({ length: Math.ceil(items.length / 2) }, (_, row) =>
    beside(
      items
        .slice(row * 2, row * 2 + 2)
        .map((item, side) => make(item, { x: side ? RIGHT - width : LEFT, width })),
      gap,
    ),
  );
}

export function legend(entries: [label: string, color: Paint][], x = LEFT): Block {
  const lines = entries.map(([label, fill]) => ({ line: setLine(label, TYPE.small), fill }));
  return {
    gap: 8,
    height: 12,
    draw: (top) => {
      let next = x;
      return lines.flatMap(({ line, fill }) => {
        const left = next;
        next += line.width + 26;
        return [
          { path: circle(left + 3.5, top + 6, 3.5), fill },
          flushLeft(line, left + 11, top + 9, 'inkMuted'),
        ];
      });
    },
  };
}

export interface Chapter {
  title: string;
  blocks: Block[];
}
