import { formatCount } from '@arbolitos/domain/numbers.ts';
import { shortMonth } from '@arbolitos/domain/shortDates.ts';
import { centered, rectangle, type Mark } from '../pdf/drawing.ts';
import { fitLine } from '../pdf/typeset.ts';
import { INK, LEFT, legend, rule, stack, subtitle, TYPE, WIDTH, type Block } from './blocks.ts';
import type { ReportData } from './shapes.ts';
import { wordsOf } from './wording.ts';

const MOST_MONTHS = 12;
/** Fewer, since a year's figures are longer. */
const MOST_YEARS = 8;

interface Column {
  label: string;
  given: number;
  planted: number;
}

const monthNumber = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1;

/** By month if they fit, or else by year, or by several years. A quiet one between two others keeps its place. */
function columnsOf({ months, language }: ReportData): Column[] {
  const numbers = months.map(({ month }) => monthNumber(month));
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const years = Math.floor(last / 12) - Math.floor(first / 12) + 1;
  const span = last - first < MOST_MONTHS ? 1 : 12 * Math.ceil(years / MOST_YEARS);
  const start = span === 1 ? first : first - (first % 12);
  return Array.from({ length: Math.floor((last - start) / span) + 1 }, (_, index) => {
    const from = start + index * span;
    const year = Math.floor(from / 12);
    const inside = months.filter(({ month }) => Math.floor((monthNumber(month) - start) / span) === index);
    const month = shortMonth(`${year}-${String((from % 12) + 1).padStart(2, '0')}`, language);
    const lastYear = Math.floor(Math.min(from + span - 1, last) / 12);
    return {
      label: span === 1 ? `${month} ${year}` : [...new Set([year, lastYear])].join('–'),
      given: inside.reduce((sum, { given }) => sum + given, 0),
      planted: inside.reduce((sum, { planted }) => sum + planted, 0),
    };
  });
}

/** Nothing when all happened in one month. */
export function timeline(data: ReportData): Block[] {
  if (data.months.length < 2) return [];
  const words = wordsOf(data).summary;
  const columns = columnsOf(data);
  const most = Math.max(...columns.flatMap(({ given, planted }) => [given, planted]));
  const step = WIDTH / columns.length;
  const barWidth = Math.min(34, step * 0.41);
  const { size } = fitLine(formatCount(most), { face: 'body', size: 8 }, barWidth);
  // The card of credited trees, or of none, takes some of the page.
  const tallest = data.credited.trees > 0 || data.own.trees === 0 ? 40 : 128;

  const chart: Block = {
    gap: 6,
    height: tallest + 26,
    draw: (top) => {
      const floor = top + tallest + 12;
      const bar = (name: 'given' | 'planted', count: number, x: number): Mark[] => {
        if (count === 0) return [];
        const height = Math.max(1, (count / most) * tallest);
        const figure = fitLine(formatCount(count), { face: 'body', size }, barWidth);
        return [
          { path: rectangle(x, floor - height, barWidth, height), fill: INK[name] },
          centered(figure, floor - height - 3.5, 'ink', x + barWidth / 2),
        ];
      };
      return [
        rule(floor),
        ...columns.flatMap(({ label, given, planted }, index) => {
          const middle = LEFT + (index + 0.5) * step;
          return [
            ...bar('given', given, middle - (planted ? barWidth + 0.75 : barWidth / 2)),
            ...bar('planted', planted, middle + (given ? 0.75 : -barWidth / 2)),
            centered(fitLine(label, { ...TYPE.small, size: 8 }, step - 4), floor + 12, 'inkMuted', middle),
          ];
        }),
      ];
    },
  };
  const key = legend([
    [words.tiles.given.label, INK.given],
    [words.tiles.planted.label, INK.planted],
  ]);
  return [stack([subtitle(words.timeline, { gap: 20 }), chart, { ...key, gap: 5 }])];
}
