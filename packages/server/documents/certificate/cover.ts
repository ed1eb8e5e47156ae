import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { certificateWords } from '@arbolitos/content-loader/generated/words/certificate.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { counted } from '../counted.ts';
import type { CertificateData, NamedTree } from '../shapes.ts';
import { fill } from '../fill.ts';
import {
  cellOf,
  centered,
  circle,
  GOLD,
  type Paint,
  leaf,
  PAGE,
  rectangle,
  roundedRectangle,
  type Mark,
  type Page,
} from '../pdf/drawing.ts';
import { cornerSprigs, frame, landscape, paper } from '../pdf/landscape.ts';
import { qrCode } from '../pdf/qrCode.ts';
import { fitLine, fitParagraph, LEADING, printable, type TextLine } from '../pdf/typeset.ts';

const MIDDLE = PAGE.width / 2;
const TEXT_WIDTH = 600;
const BODY = { top: 146, bottom: 366 };
const TREES = { columns: 4, columnWidth: 128, linesWithoutNames: 3 };

/** Whether the cover has room for every tree. */
export function fitsOnCover(trees: NamedTree[]): boolean {
  return trees.length <= TREES.columns * (trees.some(({ name }) => name) ? 1 : TREES.linesWithoutNames);
}

/** A band of the page's middle, which does not know yet where it will stand. */
interface Row {
  height: number;
  draw: (top: number) => Mark[];
}

function textRow(lines: TextLine[], color: Paint): Row {
  const size = lines[0]?.size ?? 0;
  return {
    height: lines.length * size * LEADING,
    draw: (top) => lines.map((line, index) => centered(line, top + size * (0.92 + index * LEADING), color)),
  };
}

const ornament: Row = {
  height: 8,
  draw: (top) => {
    const y = top + 4;
    const rules = rectangle(MIDDLE - 130, y - 0.3, 104, 0.6) + rectangle(MIDDLE + 26, y - 0.3, 104, 0.6);
    const leaves = leaf([MIDDLE - 6, y], 14, 180) + leaf([MIDDLE + 6, y], 14, 0);
    return [{ path: rules + leaves + circle(MIDDLE, y, 2.2), fill: GOLD }];
  },
};

function treesRow(trees: NamedTree[]): Row {
  const names = trees.map(({ name }) => printable(name ?? ''));
  const lineHeight = names.some(Boolean) ? 30 : 14;
  const width = TREES.columnWidth - 12;
  return {
    height: lineHeight * Math.ceil(trees.length / TREES.columns),
    draw: (top) =>
      trees.flatMap(({ id }, index) => {
        const { x, row } = cellOf(index, trees.length, TREES);
        const y = top + (row + 1) * lineHeight - 2;
        return [
          centered(fitLine(names[index] ?? '', { face: 'italic', size: 14 }, width), y - 15, 'leaf', x),
          centered(fitLine(id, { face: 'body', size: 9.5, tracking: 0.08 }, width), y, 'inkMuted', x),
        ];
      }),
  };
}

function sentenceOf({
  language,
  donorName,
  dedication,
  treeCount,
}: CertificateData): [string, string, string] {
  const words = certificateWords[language];
  const donor = printable(donorName) || words.anonymous;
  const dedicatee = printable(dedication ?? '');
  if (!dedicatee)
    return [
      words.grantedTo,
      donor,
      treeCount > 0 ? counted(words.reason, treeCount) : words.reasonWithoutTrees,
    ];
  const reason =
    treeCount > 0
      ? counted(words.dedicatedReason, treeCount, { donor })
      : fill(words.dedicatedReasonWithoutTrees, { donor });
  return [words.dedicatedTo, dedicatee, reason];
}

function body(data: CertificateData): Mark[] {
  const { language, projectName, trees } = data;
  const words = certificateWords[language];
  const [opening, name, reason] = sentenceOf(data);
  const project = projectName && printable(fill(words.project, { project: projectName }));
  const italic = (text: string, size: number, color: Paint): Row =>
    textRow(fitParagraph(text, { face: 'italic', size }, { width: TEXT_WIDTH, height: 42 }), color);

  const rows = [
    italic(opening, 16, 'inkMuted'),
    textRow(fitParagraph(name, { face: 'display', size: 50 }, { width: TEXT_WIDTH, height: 78 }), 'leaf'),
    ornament,
    italic(reason, 19, 'forest'),
    ...(project ? [textRow([fitLine(project, { face: 'body', size: 11.5 }, 520)], 'forest')] : []),
    ...(trees.length > 0 && fitsOnCover(trees) ? [treesRow(trees)] : []),
  ];
  const spare = BODY.bottom - BODY.top - rows.reduce((sum, { height }) => sum + height, 0);
  const gap = Math.min(13, spare / (rows.length - 1));
  let top = BODY.top + (spare - gap * (rows.length - 1)) / 2;
  return rows.flatMap(({ height, draw }) => {
    const marks = draw(top);
    top += height + gap;
    return marks;
  });
}

function heading({ language }: CertificateData): Mark[] {
  const name = printable(organization[language].name).toUpperCase();
  const room = logo.showsName ? 44 : 30;
  const scale = Math.min(room / logo.height, 220 / logo.width);
  const [width, height] = [logo.width * scale, logo.height * scale];
  return [
    { logo: { x: MIDDLE - width / 2, y: 38 + (room - height) / 2, width, height } },
    ...(logo.showsName
      ? []
      : [centered(fitLine(name, { face: 'body', size: 10.5, tracking: 0.3 }, 500), 83, 'forest')]),
    centered(
      fitLine(certificateWords[language].title, { face: 'display', size: 34 }, TEXT_WIDTH),
      123,
      'forest',
    ),
  ];
}

function footer({ language, paidAt, confirmationId, treeCount, giftUrl }: CertificateData): Mark[] {
  const words = certificateWords[language];
  const fact = (x: number, width: number, label: string, value: string): Mark[] => [
    {
      line: fitLine(label.toUpperCase(), { face: 'body', size: 7.5, tracking: 0.16 }, width),
      x,
      y: 547,
      color: 'lemon',
    },
    { line: fitLine(value, { face: 'body', size: 12 }, width), x, y: 564, color: 'paper' },
  ];
  const caption = treeCount > 0 ? counted(words.scan, treeCount) : words.scanWithoutTrees;
  return [
    ...fact(54, 160, words.date, formatLongDate(paidAt, language)),
    ...fact(232, 170, words.confirmationId, confirmationId),
    ...fact(424, 190, words.issuer, printable(organization[language].legalName)),
    { path: roundedRectangle(640, 456, 100, 112, 8), fill: 'paper' },
    qrCode(giftUrl, [650, 466], 80),
    centered(fitLine(caption, { face: 'body', size: 8 }, 88), 561, 'forest', 690),
  ];
}

export function cover(data: CertificateData): Page {
  return [
    paper(),
    ...landscape(),
    ...frame(),
    ...cornerSprigs(),
    ...heading(data),
    ...body(data),
    ...footer(data),
  ];
}
