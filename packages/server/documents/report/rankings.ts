/** The two chapters that rank the trees: by project, under their map, and by species. */
import { species as notes } from '@arbolitos/content-loader/generated/species.ts';
import { findSpecies } from '@arbolitos/domain/content/species.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { counted } from '../counted.ts';
import { fill } from '../fill.ts';
import { rectangle, type Mark } from '../pdf/drawing.ts';
import { cutLine, fitLine, printable, setLine, type TextStyle } from '../pdf/typeset.ts';
import {
  flushLeft,
  flushRight,
  INK,
  LEFT,
  note,
  paragraph,
  RIGHT,
  ROOM_UNDER_HEADING,
  rule,
  stack,
  TYPE,
  type Block,
  type Chapter,
} from './blocks.ts';
import { spotsOf, treeMap } from './map.ts';
import type { ReportData } from './shapes.ts';
import { countedOrNone, projectOf, sentences, wordsOf } from './wording.ts';

const MOST_PROJECTS = 10;
const NAME_WIDTH = 236;
const COUNT_WIDTH = 66;
const ROW = 21;

interface Ranked {
  name: string;
  detail?: string;
  own: number;
  credited: number;
}

/** The forest's own trees and the credited ones each have a column, if there are any, and are never added up. */
function ranking(rows: Ranked[], title: string, detailStyle: TextStyle, data: ReportData): Block[] {
  const kinds = (['own', 'credited'] as const).filter((kind) => data[kind].trees > 0);
  const edgeOf = (index: number): number => RIGHT - (kinds.length - 1 - index) * COUNT_WIDTH;
  const barLeft = LEFT + NAME_WIDTH + 10;
  const scale =
    (RIGHT - barLeft - kinds.length * COUNT_WIDTH + 10) /
    Math.max(...rows.map(({ own, credited }) => own + credited));
  const head: Block = {
    gap: 16,
    height: 14,
    draw: (top) => [
      flushLeft(setLine(title.toUpperCase(), TYPE.label), LEFT, top + 7, 'inkMuted'),
      ...kinds.map((kind, index) => {
        const label = fitLine(wordsOf(data).kinds[kind].toUpperCase(), TYPE.label, COUNT_WIDTH - 4);
        return flushRight(label, edgeOf(index), top + 7, kind === 'own' ? INK.planted : INK.credited);
      }),
      rule(top + 14, 'forest'),
    ],
  };

  const draw = (row: Ranked, top: number): Mark[] => {
    const name = cutLine(row.name, TYPE.strong, NAME_WIDTH);
    const detail = setLine(row.detail ?? '', detailStyle);
    const [own = 0, credited = 0] = [row.own, row.credited].map(
      (count) => count && Math.max(1, count * scale),
    );
    const y = top + 14;
    return [
      flushLeft(name, LEFT, y, 'ink'),
      ...(name.width + 7 + detail.width <= NAME_WIDTH
        ? [flushLeft(detail, LEFT + name.width + 7, y, 'inkMuted')]
        : []),
      ...(own ? [{ path: rectangle(barLeft, top + 6.5, own, 8), fill: INK.planted }] : []),
      ...(credited ? [{ path: rectangle(barLeft + own, top + 6.5, credited, 8), fill: INK.credited }] : []),
      ...kinds.map((kind, index) =>
        flushRight(
          fitLine(row[kind] ? formatCount(row[kind]) : '–', TYPE.strong, COUNT_WIDTH - 12),
          edgeOf(index),
          y,
          row[kind] ? 'ink' : 'stone',
        ),
      ),
      rule(top + ROW),
    ];
  };
  return [
    { ...head, staysWithNext: true },
    ...rows.map((row): Block => ({ head, height: ROW, draw: (top) => draw(row, top) })),
  ];
}

export function places(data: ReportData): Chapter {
  const { places: words } = wordsOf(data);
  const { projects, awaitingReplacement, roundedToMetres: metres } = data;
  const named = projects.length > MOST_PROJECTS ? MOST_PROJECTS - 1 : MOST_PROJECTS;
  const rows = projects.slice(0, named).map(({ slug, ...trees }): Ranked => {
    const { name, state } = projectOf(slug, data);
    return { name, detail: state, ...trees };
  });
  const rest = projects.slice(named);
  const sum = (kind: 'own' | 'credited'): number => rest.reduce((all, project) => all + project[kind], 0);
  if (rest.length > 0)
    rows.push({
      name: fill(words.others, { count: rest.length }),
      own: sum('own'),
      credited: sum('credited'),
    });

  const { spots, atProject, offMap } = spotsOf(data);
  const remarks = sentences(
    spots.length > 0 && fill(words.rounded, { metres }),
    atProject > 0 && counted(words.atProject, atProject),
    offMap > 0 && counted(words.offMap, offMap),
    awaitingReplacement > 0 && counted(words.awaiting, awaitingReplacement),
  );
  const below = [note(remarks), ...ranking(rows, words.project, TYPE.small, data)];
  // The map takes the rest of the page, unless one project alone lets it share a page.
  const height = rows.length === 1 ? 226 : ROOM_UNDER_HEADING - 20 - stack(below).height;
  return {
    title: words.title,
    blocks: [stack(spots.length > 0 ? [treeMap(spots, height, data), ...below] : below)],
  };
}

export function species(data: ReportData): Chapter {
  const { species: words } = wordsOf(data);
  const rows = data.species.map(({ name, ...trees }): Ranked => {
    const shown = name === null ? words.others : printable(name) || words.unprintable;
    const scientific = findSpecies(notes[data.language], name)?.scientificName ?? '';
    return {
      name: shown,
      detail: shown.toLowerCase().includes(scientific.toLowerCase()) ? '' : scientific,
      ...trees,
    };
  });
  return {
    title: words.title,
    blocks: [
      { ...paragraph(countedOrNone(words.intro, data.speciesCount)), staysWithNext: true },
      ...ranking(rows, words.name, { face: 'italic', size: 9 }, data),
    ],
  };
}
