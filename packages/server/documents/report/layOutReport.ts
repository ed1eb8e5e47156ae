import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { PAGE, rectangle, type Mark, type Page } from '../pdf/drawing.ts';
import { lowHills, sapling } from '../pdf/landscape.ts';
import { cutLine, fitLine, setLine } from '../pdf/typeset.ts';
import {
  flushLeft,
  flushRight,
  HEADING_HEIGHT,
  LEFT,
  RIGHT,
  rule,
  SHEET,
  TYPE,
  WIDTH,
  type Block,
  type Chapter,
} from './blocks.ts';
import { cover } from './cover.ts';
import { goals, method } from './method.ts';
import { paginate } from './paginate.ts';
import { photos } from './photos.ts';
import { places, species } from './rankings.ts';
import type { ReportData, ReportPictures } from './shapes.ts';
import { summary } from './summary.ts';
import { survival } from './survival.ts';
import { periodOf, titleOf, wordsOf } from './wording.ts';

const heading = ({ title }: Chapter): Block => ({
  height: HEADING_HEIGHT,
  staysWithNext: true,
  draw: (top) => [
    ...sapling([LEFT + 10, top + 24], 21, 'leaf'),
    flushLeft(fitLine(title, TYPE.title, WIDTH - 28), LEFT + 28, top + 24, 'forest'),
  ],
});

/** Each page says whose it is and of when, so that it can be quoted alone. */
function stationery(data: ReportData): Mark[] {
  const period = setLine(periodOf(data), TYPE.small);
  const title = cutLine(titleOf(data), { ...TYPE.small, face: 'body' }, WIDTH - period.width - 24);
  const issuer = `${wordsOf(data).title}  ·  ${organization[data.language].name}`;
  const scale = SHEET.width / PAGE.width;
  return [
    { path: rectangle(0, 0, SHEET.width, SHEET.height), fill: 'white' },
    { marks: lowHills(), move: { x: 0, y: SHEET.height - PAGE.height * scale + 5, scale } },
    flushLeft(title, LEFT, 44, 'forest'),
    flushRight(period, RIGHT, 44, 'inkMuted'),
    rule(53),
    flushLeft(cutLine(issuer, { face: 'body', size: 8 }, WIDTH - 60), LEFT, 779, 'forest'),
  ];
}

/** A chapter with nothing to show is left out. */
export function layOutReport(data: ReportData, pictures: ReportPictures): Page[] {
  const isPlanted = data.own.trees + data.credited.trees > 0;
  const chapters = [
    summary(data),
    ...(isPlanted ? [places(data), species(data), survival(data)] : []),
    ...(pictures.photos.length > 0 ? [photos(data, pictures.photos)] : []),
    goals(data),
    method(data),
  ];
  const pages = paginate(chapters.map((chapter) => [heading(chapter), ...chapter.blocks]));
  const ground = stationery(data);
  const folio = (index: number): Mark =>
    flushRight(
      setLine(`${index + 2} / ${pages.length + 1}`, { face: 'body', size: 8 }),
      RIGHT,
      779,
      'forest',
    );
  return [cover(data, pictures), ...pages.map((page, index) => [...ground, folio(index), ...page])];
}
