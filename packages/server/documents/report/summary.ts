import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { counted } from '../counted.ts';
import { fill } from '../fill.ts';
import { circle, type Paint } from '../pdf/drawing.ts';
import { pine, sapling } from '../pdf/landscape.ts';
import { fitLine } from '../pdf/typeset.ts';
import {
  beside,
  card,
  flushLeft,
  INK,
  leafBox,
  LEFT,
  legend,
  note,
  PADDING,
  paragraph,
  RIGHT,
  rule,
  stack,
  subtitle,
  TYPE,
  WIDTH,
  type Block,
  type Chapter,
} from './blocks.ts';
import type { ReportData } from './shapes.ts';
import { timeline } from './timeline.ts';
import { countedOrNone, lastDayOf, sentences, wordsOf } from './wording.ts';

const MOST_PINES = 40;

function tiles(data: ReportData): Block {
  const { given, own, waiting, replacements } = data;
  const counts = { given, planted: own.trees, waiting, replacements };
  const width = (WIDTH - 30) / 4;
  const inner = width - 26;
  const longest = formatCount(Math.max(...Object.values(counts)));
  const { size } = fitLine(longest, { face: 'display', size: 28 }, inner);
  const all = (['given', 'planted', 'waiting', 'replacements'] as const).map((name, index) => {
    const { label, hint } = wordsOf(data).summary.tiles[name];
    const x = LEFT + index * (width + 10) + 13;
    const isDark = name === 'planted';
    const words = stack([
      paragraph(label, { style: TYPE.strong, color: isDark ? 'paper' : 'forest', x, width: inner }),
      note(hint, { color: isDark ? 'mist' : 'inkMuted', x, width: inner, gap: 0 }),
    ]);
    return { x, isDark, words, count: fitLine(formatCount(counts[name]), { face: 'display', size }, inner) };
  });
  const height = 58 + Math.max(...all.map(({ words }) => words.height));
  return {
    gap: 16,
    height,
    draw: (top) =>
      all.flatMap(({ x, isDark, words, count }) => [
        { path: leafBox({ x: x - 13, y: top, width, height }), fill: isDark ? 'forest' : 'sand' },
        flushLeft(count, x, top + 40, isDark ? 'lemon' : 'forest'),
        ...words.draw(top + 46),
      ]),
  };
}

function creditedCard(data: ReportData): Block {
  const { title, text } = wordsOf(data).summary.credited;
  const { trees } = data.credited;
  const count = fitLine(formatCount(trees), { face: 'display', size: 28 }, 96);
  const column = { x: LEFT + 128, width: WIDTH - 128 - PADDING };
  const figure: Block = { height: 28, draw: (top) => [flushLeft(count, LEFT + 13, top + 23, INK.credited)] };
  const words = stack([
    paragraph(counted(title, trees), { ...column, style: TYPE.strong, color: INK.credited }),
    note(text, { ...column, gap: 1 }),
  ]);
  return card(beside([figure, words], 0, 'middle'), 'paper', 10);
}

/** A row of pines for the goal. It looks full only when it is, and never empty when it is not. */
function progress(data: ReportData): Block {
  const { givenToEnd: given, plantedToEnd: planted, forest, language } = data;
  const { goal: words, tiles: names } = wordsOf(data).summary;
  const whole = Math.max(forest.goal, given, planted);
  const pines = Math.min(MOST_PINES, whole);
  const share = (count: number): number => Math.max(Math.sign(count), Math.floor((count * pines) / whole));
  const colorOf = (index: number): Paint =>
    index < share(planted) ? INK.planted : index < share(given) ? INK.given : 'line';
  const step = Math.min(24, (WIDTH - 6) / pines);
  const row: Block = {
    gap: 8,
    height: 36,
    draw: (top) => [
      ...Array.from({ length: pines }, (_, index) =>
        pine([LEFT + 3 + (index + 0.5) * step, top + 33.5], [31, 25, 28, 23, 29][index % 5] ?? 0, [
          colorOf(index),
        ]),
      ).flat(),
      rule(top + 36),
    ],
  };
  const day = formatLongDate(lastDayOf(data), language);
  const parts: [label: string, count: number, color: Paint][] = [
    [names.planted.label, planted, INK.planted],
    [names.waiting.label, data.waiting, INK.given],
    [words.missing, forest.goal - given, 'line'],
  ];
  return stack([
    subtitle(words.title),
    paragraph(counted(words.text, forest.goal, { day, given: formatCount(given) }), { gap: 3 }),
    row,
    legend(
      parts
        .filter(([, count]) => count > 0)
        .map(([label, count, color]) => [`${label}: ${formatCount(count)}`, color]),
    ),
  ]);
}

/** In place of the chapters that need planted trees. */
function nothingPlanted(data: ReportData): Block {
  const { title, text } = wordsOf(data).summary.nothingPlanted;
  const column = { x: LEFT + 136, width: WIDTH - 136 - PADDING };
  const seedling: Block = {
    height: 64,
    draw: (top) => [
      { path: circle(LEFT + 66, top + 32, 36), fill: 'lemonLight' },
      ...sapling([LEFT + 64, top + 54], 44, 'leaf'),
    ],
  };
  const words = stack([subtitle(title, column), paragraph(text, { ...column, gap: 3 })]);
  return card(beside([seedling, words], 0, 'middle'), 'paper', 22);
}

function scope(data: ReportData): Block {
  const { title, text } = wordsOf(data).summary.scope;
  const column = { x: LEFT + PADDING, width: RIGHT - LEFT - 2 * PADDING };
  const day = formatLongDate(data.today, data.language);
  return card(
    stack([
      paragraph(title, { ...column, style: TYPE.strong, color: 'forest' }),
      note(fill(text, { day }), { ...column, gap: 2 }),
    ]),
    'sage',
    20,
  );
}

export function summary(data: ReportData): Chapter {
  const { summary: words } = wordsOf(data);
  const { given, own, credited } = data;
  const isOnlyCredited = credited.trees > 0 && data.givenToEnd + own.trees === 0;
  const lead = isOnlyCredited
    ? counted(words.onlyCredited, credited.trees)
    : sentences(countedOrNone(words.given, given), countedOrNone(words.planted, own.trees));
  return {
    title: words.title,
    blocks: [
      paragraph(lead, { style: TYPE.lead, color: 'leaf' }),
      ...(isOnlyCredited ? [] : [tiles(data)]),
      ...(credited.trees > 0 ? [creditedCard(data)] : []),
      ...(isOnlyCredited ? [] : [progress(data), ...timeline(data)]),
      ...(own.trees + credited.trees === 0 ? [nothingPlanted(data)] : []),
      scope(data),
    ],
  };
}
