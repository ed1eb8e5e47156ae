import { certificateWords } from '@arbolitos/content-loader/generated/words/certificate.ts';
import { counted } from '../counted.ts';
import type { CertificateData, NamedTree } from '../shapes.ts';
import { fill } from '../fill.ts';
import { cover, fitsOnCover } from './cover.ts';
import { cellOf, centered, type Mark, type Page } from '../pdf/drawing.ts';
import { cornerSprigs, frame, lowHills, paper } from '../pdf/landscape.ts';
import { fitLine, printable } from '../pdf/typeset.ts';

const LIST = { top: 132, height: 375, width: 672 };

/** A short list is set larger, in fewer columns. */
function gridFor(trees: NamedTree[]) {
  const [columns, scale] = trees.length <= 32 ? [4, 1.5] : [6, 1];
  const rowHeight = (trees.some(({ name }) => name) ? 31 : 15) * scale;
  const perPage = columns * Math.floor(LIST.height / rowHeight);
  return { columns, columnWidth: LIST.width / columns, scale, rowHeight, perPage };
}

function treeList(trees: NamedTree[], grid: ReturnType<typeof gridFor>): Mark[] {
  const { scale } = grid;
  const width = grid.columnWidth - 10;
  return trees.flatMap(({ id, name }, index) => {
    const { x, row } = cellOf(index, trees.length, grid);
    const y = LIST.top + 9 * scale + row * grid.rowHeight;
    const idLine = fitLine(id, { face: 'body', size: 9 * scale, tracking: 0.04 }, width);
    const nameLine = name && fitLine(printable(name), { face: 'italic', size: 9.5 * scale }, width);
    return [
      centered(idLine, y, 'forest', x),
      ...(nameLine ? [centered(nameLine, y + 12 * scale, 'leaf', x)] : []),
    ];
  });
}

function listPages({ language, trees, treeCount, confirmationId }: CertificateData): Page[] {
  const { annex } = certificateWords[language];
  const grid = gridFor(trees);
  const { perPage } = grid;
  const count = Math.ceil(trees.length / perPage);
  const unlisted = treeCount - trees.length;
  const small = (text: string, y: number): Mark =>
    centered(fitLine(text, { face: 'body', size: 9.5 }, 600), y, 'inkMuted');
  const background = [paper(), ...lowHills(), ...frame(), ...cornerSprigs()];

  return Array.from({ length: count }, (_, index) => [
    ...background,
    centered(fitLine(annex.title, { face: 'display', size: 24 }, 560), 84, 'forest'),
    small(`${confirmationId}  ·  ${fill(annex.page, { page: index + 2, pages: count + 1 })}`, 105),
    ...treeList(trees.slice(index * perPage, (index + 1) * perPage), grid),
    ...(index === count - 1 && unlisted > 0 ? [small(counted(annex.more, unlisted), 530)] : []),
  ]);
}

/** The page to frame, and then the trees that do not fit on it. */
export function layOutCertificate(data: CertificateData): Page[] {
  return [cover(data), ...(fitsOnCover(data.trees) ? [] : listPages(data))];
}
