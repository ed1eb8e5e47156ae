import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { shortDate } from '@arbolitos/domain/shortDates.ts';
import { counted } from '../counted.ts';
import { fill } from '../fill.ts';
import { rectangle, type Mark, type Paint } from '../pdf/drawing.ts';
import { cutLine, fitLine, printable } from '../pdf/typeset.ts';
import { flushLeft, INK, LEFT, note, RIGHT, rule, subtitle, TYPE, type Block } from './blocks.ts';
import type { ReportData, ReportPlanting } from './shapes.ts';
import { projectOf, wordsOf } from './wording.ts';

const COLUMNS = {
  planting: { x: LEFT, width: 178 },
  trees: { x: LEFT + 188, width: 80 },
  survey: { x: LEFT + 274, width: 68 },
  sample: { x: LEFT + 348, width: 70 },
  rate: { x: LEFT + 424, width: 80 },
};
type Column = keyof typeof COLUMNS;

const ROW = 29;
const UPPER = { face: 'body', size: 9 } as const;
const LOWER = { face: 'text', size: 7.5 } as const;

function row(planting: ReportPlanting, top: number, data: ReportData): Mark[] {
  const { table: words, notCounted } = wordsOf(data);
  const { number, projectSlug, plantedOn, place, own, credited, size, survival } = planting;
  const upper = (column: Column, text: string, color: Paint = 'ink'): Mark =>
    flushLeft(fitLine(text, UPPER, COLUMNS[column].width), COLUMNS[column].x, top + 13, color);
  const lower = (column: Column, text: string, color: Paint = 'inkMuted'): Mark =>
    flushLeft(fitLine(text, LOWER, COLUMNS[column].width), COLUMNS[column].x, top + 23.5, color);

  const where = [
    number === null ? words.noRecord : fill(words.number, { number: String(number) }),
    shortDate(plantedOn, data.language),
    printable(place ?? ''),
  ];
  const isPart = size !== null && Math.max(own, credited) < size;
  const creditedWords = counted(words.credited, credited);
  const about = [
    flushLeft(
      cutLine(projectOf(projectSlug, data).name, UPPER, COLUMNS.planting.width),
      LEFT,
      top + 13,
      'ink',
    ),
    flushLeft(
      cutLine(where.filter(Boolean).join(' · '), LOWER, COLUMNS.planting.width),
      LEFT,
      top + 23.5,
      'inkMuted',
    ),
    own > 0 ? upper('trees', formatCount(own)) : upper('trees', creditedWords, INK.credited),
    ...(own > 0 && credited > 0
      ? [lower('trees', `+ ${creditedWords}`, INK.credited)]
      : isPart
        ? [lower('trees', fill(words.of, { size }))]
        : []),
    rule(top + ROW),
  ];
  if (!survival) return [...about, upper('rate', notCounted, 'inkMuted')];

  const { on, source, lookedAt, alive, diedBefore } = survival;
  const percent = survivalPercent(survival);
  const barLeft = COLUMNS.rate.x + 28;
  const bar = (share: number, paint: Paint): Mark => ({
    path: rectangle(barLeft, top + 7, (RIGHT - barLeft) * share, 5.5),
    fill: paint,
  });
  return [
    ...about,
    upper('survey', shortDate(on, data.language)),
    lower('survey', words.sources[source]),
    upper('sample', fill(words.sample, { alive, lookedAt })),
    ...(diedBefore > 0 ? [lower('sample', counted(words.diedBefore, diedBefore))] : []),
    upper('rate', `${percent}%`),
    ...(isPart ? [lower('rate', words.whole)] : []),
    bar(1, 'sand'),
    ...(percent > 0 ? [bar(percent / 100, own > 0 ? INK.planted : INK.credited)] : []),
  ];
}

export function plantingTable(data: ReportData): Block[] {
  const { table: words } = wordsOf(data);
  const { plantings, own, credited } = data;
  const head: Block = {
    gap: 10,
    height: 14,
    draw: (top) => [
      ...(Object.keys(COLUMNS) as Column[]).map((column) => {
        const { x, width } = COLUMNS[column];
        return flushLeft(
          fitLine(words.columns[column].toUpperCase(), TYPE.label, width),
          x,
          top + 7,
          'inkMuted',
        );
      }),
      rule(top + 14, 'forest'),
    ],
  };
  const unlisted =
    own.trees + credited.trees - plantings.reduce((sum, listed) => sum + listed.own + listed.credited, 0);
  return [
    subtitle(words.title),
    { ...head, staysWithNext: true },
    ...plantings.map((planting, index): Block => ({
      head,
      height: ROW,
      // The last rows never stand alone on a page.
      staysWithNext: index >= plantings.length - 3,
      draw: (top) => row(planting, top, data),
    })),
    note(unlisted > 0 ? counted(words.unlisted, unlisted, { listed: formatCount(plantings.length) }) : ''),
  ];
}
