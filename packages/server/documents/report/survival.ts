import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { counted } from '../counted.ts';
import { fill } from '../fill.ts';
import { at, centered, circle, type Mark, type Paint } from '../pdf/drawing.ts';
import { sapling } from '../pdf/landscape.ts';
import { fitLine } from '../pdf/typeset.ts';
import {
  beside,
  card,
  flushLeft,
  INK,
  LEFT,
  note,
  PADDING,
  paragraph,
  RIGHT,
  stack,
  subtitle,
  TYPE,
  type Block,
  type Chapter,
} from './blocks.ts';
import { plantingTable } from './plantingTable.ts';
import type { ReportData, ReportTotal } from './shapes.ts';
import { sentences, wordsOf } from './wording.ts';

const RING = { radius: 42, thickness: 11 };
const WORDS = { x: LEFT + 136, width: RIGHT - LEFT - 136 - PADDING };
/** Of fewer trees, "so many of so many live" would pass for news of trees that nobody saw. */
const FEWEST_TO_ESTIMATE = 10;

function ring(percent: number | null, color: Paint): Block {
  const { radius, thickness: width } = RING;
  const reach = radius + width / 2;
  return {
    height: 2 * reach,
    draw: (top): Mark[] => {
      const [x, y] = [LEFT + PADDING + reach, top + reach];
      const track = {
        path: circle(x, y, radius),
        stroke: { color: percent === 100 ? color : 'line', width },
      };
      if (percent === null) return [track, ...sapling([x, y + 17], 34, color)];
      const angle = (percent / 50) * Math.PI;
      const end = at([x + radius * Math.sin(angle), y - radius * Math.cos(angle)]);
      const arc = `M${at([x, y - radius])}A${radius} ${radius} 0 ${percent > 50 ? 1 : 0} 1 ${end}`;
      return [
        track,
        ...(percent % 100 > 0 ? [{ path: arc, stroke: { color, width } }] : []),
        centered(fitLine(`${percent}%`, { face: 'display', size: 24 }, 58), y + 8.5, 'forest', x),
      ];
    },
  };
}

function tallies(all: [count: number, label: { one: string; other: string }][]): Block {
  const step = WORDS.width / all.length;
  return {
    gap: 8,
    height: 29,
    draw: (top) =>
      all.flatMap(([count, label], index) => {
        const x = WORDS.x + index * step;
        return [
          flushLeft(fitLine(formatCount(count), { face: 'body', size: 14 }, step - 8), x, top + 13, 'forest'),
          flushLeft(fitLine(counted(label, count), TYPE.small, step - 8), x, top + 25, 'inkMuted'),
        ];
      }),
  };
}

function findings(
  { trees, survival, surveys, firstSurveyOn, isShared }: ReportTotal,
  data: ReportData,
): Block[] {
  const { survival: words, notCounted } = wordsOf(data);
  const headline = (text: string): Block => subtitle(text, { ...WORDS, gap: 2 });
  if (!survival) return [headline(notCounted), paragraph(words.none, { ...WORDS, gap: 4 })];

  const { lookedAt, alive, covered, surviving } = survival;
  const [first = '', last = ''] = [firstSurveyOn ?? survival.on, survival.on].map((day) =>
    formatLongDate(day, data.language),
  );
  const remarks = sentences(
    first === last ? fill(words.latest, { day: last }) : fill(words.between, { first, last }),
    covered < trees && counted(words.uncounted, trees - covered),
    isShared && words.shared,
  );
  return [
    headline(
      covered < FEWEST_TO_ESTIMATE
        ? fill(words.rate, { percent: survivalPercent(survival) })
        : fill(words.estimate, { surviving, covered }),
    ),
    tallies([
      [surveys, words.plantings],
      [lookedAt, words.lookedAt],
      [alive, words.alive],
    ]),
    note(remarks, { ...WORDS, gap: 6 }),
  ];
}

/** Only of the forest's own trees: a credited one may be in its donor's report too. Two digits, as on the site. */
function carbonEstimate(data: ReportData): Block[] {
  const { carbon, own } = data;
  if (!carbon || !own.survival?.surviving) return [];
  const { carbon: words } = wordsOf(data);
  const { kilogramsPerTreeYear: factor, source, href } = carbon;
  const kilograms = Number((own.survival.surviving * factor).toPrecision(2));
  const amount =
    kilograms < 2000
      ? fill(words.kilograms, { amount: kilograms })
      : fill(words.tonnes, { amount: kilograms / 1000 });
  const column = { x: LEFT + PADDING, width: RIGHT - LEFT - 2 * PADDING };
  const basis = fill(words.basis, { factor, source: href ? `${source} (${href})` : source });
  return [
    card(
      stack([
        paragraph(amount, { ...column, style: TYPE.strong, color: 'forest' }),
        note(basis, { ...column, gap: 2 }),
      ]),
      'sage',
      10,
    ),
  ];
}

function totalCard(kind: 'own' | 'credited', data: ReportData): Block[] {
  const total = data[kind];
  if (total.trees === 0) return [];
  const color = kind === 'own' ? INK.planted : INK.credited;
  const label = paragraph(wordsOf(data).survival.of[kind].toUpperCase(), {
    ...WORDS,
    style: TYPE.label,
    color,
  });
  const percent = total.survival && survivalPercent(total.survival);
  return [
    card(beside([ring(percent, color), stack([label, ...findings(total, data)])], 0, 'middle'), 'paper', 12),
  ];
}

export function survival(data: ReportData): Chapter {
  return {
    title: wordsOf(data).survival.title,
    blocks: [
      ...totalCard('own', data),
      ...carbonEstimate(data),
      ...totalCard('credited', data),
      ...plantingTable(data),
    ],
  };
}
