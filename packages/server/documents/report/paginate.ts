import type { Page } from '../pdf/drawing.ts';
import { BOTTOM, stack, TOP, type Block } from './blocks.ts';

/** The least serves when it lets a chapter end on its page. */
const BETWEEN_CHAPTERS = { usual: 36, least: 20 };
/** Rather than leave this much of a page empty, a chapter starts there and goes on overleaf. */
const TOO_MUCH_ROOM = 0.38 * (BOTTOM - TOP);

function joined(blocks: Block[]): Block[] {
  return blocks.reduceRight<Block[]>(
    ([next, ...rest], block) =>
      next
        ? [
            ...(block.staysWithNext ? [{ ...stack([block, next]), head: block.head }] : [block, next]),
            ...rest,
          ]
        : [block],
    [],
  );
}

/** Short chapters share a page. */
export function paginate(chapters: Block[][]): Page[] {
  const pages: Page[] = [];
  let y = Infinity;
  const turnPage = (): void => {
    pages.push([]);
    y = TOP;
  };
  const place = (block: Block): void => {
    pages.at(-1)?.push(...block.draw(y));
    y += block.height;
  };

  for (const chapter of chapters) {
    const { usual, least } = BETWEEN_CHAPTERS;
    const spare = Math.floor(BOTTOM - y - stack(chapter).height);
    if (spare < least && BOTTOM - y - usual < TOO_MUCH_ROOM) turnPage();
    const above = spare < least ? usual : Math.min(usual, spare);
    for (const [index, block] of joined(chapter.filter(({ height }) => height > 0)).entries()) {
      if (y > TOP) y += index === 0 ? above : (block.gap ?? 0);
      if (y > TOP && y + block.height > BOTTOM) {
        turnPage();
        if (block.head) place(block.head);
      }
      place(block);
    }
  }
  return pages;
}
