import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { shortDate } from '@arbolitos/domain/shortDates.ts';
import { counted } from '../counted.ts';
import { fill } from '../fill.ts';
import { polygon, rectangle, type Mark, type Page, type Point, type Size } from '../pdf/drawing.ts';
import { landscape } from '../pdf/landscape.ts';
import { cutLine, fitLine, fitParagraph, setLine } from '../pdf/typeset.ts';
import {
  flushLeft,
  flushRight,
  leafBox,
  LEFT,
  paragraph,
  RIGHT,
  rule,
  SHEET,
  stack,
  TYPE,
  WIDTH,
} from './blocks.ts';
import { cropped } from './photos.ts';
import type { ReportData, ReportPictures, ReportTotal, SizedPicture } from './shapes.ts';
import { periodOf, sentences, titleOf, wordsOf } from './wording.ts';

const LOGOS_MIDDLE = 72;
const GROUND = 628;

function fitted({ width, height }: Size, room: Size): Size {
  const scale = Math.min(room.width / width, room.height / height);
  return { width: width * scale, height: height * scale };
}

function issuerLogo({ language }: ReportData): Mark[] {
  const size = fitted(logo, { width: logo.showsName ? 200 : 70, height: 38 });
  const name = fitLine(organization[language].name, { face: 'display', size: 19 }, 230);
  return [
    { logo: { ...size, x: LEFT, y: LOGOS_MIDDLE - size.height / 2 } },
    ...(logo.showsName ? [] : [flushLeft(name, LEFT + size.width + 9, LOGOS_MIDDLE + 7, 'forest')]),
  ];
}

/** On a plate, since a logo may come with a white ground of its own. */
function forestLogo(picture: SizedPicture): Mark[] {
  const size = fitted(picture, { width: 140, height: 48 });
  const box = { ...size, x: RIGHT - 14 - size.width, y: LOGOS_MIDDLE - size.height / 2 };
  const plate = { x: box.x - 14, y: box.y - 11, width: box.width + 28, height: box.height + 22 };
  return [
    { path: leafBox(plate), fill: 'white', stroke: { color: 'line', width: 0.6 } },
    { picture: picture.name, box },
  ];
}

function heading(data: ReportData): Mark[] {
  const lines = fitParagraph(titleOf(data), { face: 'display', size: 52 }, { width: WIDTH, height: 138 });
  const size = lines[0]?.size ?? 0;
  const step = size * 1.1;
  const top = 220 - (lines.length * step) / 2;
  const eyebrow = fitLine(
    wordsOf(data).title.toUpperCase(),
    { face: 'body', size: 11.5, tracking: 0.08 },
    WIDTH,
  );
  return [
    flushLeft(eyebrow, LEFT, top - 8, 'clay'),
    ...lines.map((line, index) => flushLeft(line, LEFT, top + size * 0.95 + index * step, 'forest')),
    flushLeft(
      fitLine(periodOf(data), { face: 'italic', size: 16 }, WIDTH),
      LEFT,
      top + lines.length * step + 28,
      'leaf',
    ),
  ];
}

/** From the left edge of the page to its right, and on to its foot. */
function hillside(level: number, swell: number, phase: number): string {
  const crest = Array.from({ length: SHEET.width / 6 + 1 }, (_, step): Point => [
    step * 6,
    level + swell * Math.sin(step / 17 + phase),
  ]);
  return polygon([...crest, [SHEET.width, SHEET.height], [0, SHEET.height]]);
}

/** The forest's own picture between two hills, or else the volcano's side of the certificate's landscape. */
function scenery(picture?: SizedPicture): Mark[] {
  if (!picture) return [{ marks: landscape(), move: { x: -410, y: -66, scale: 1.3 } }];
  return [
    { path: hillside(344, 13, 1.5), fill: 'lemon' },
    cropped(picture, { x: 0, y: 336, width: SHEET.width, height: GROUND - 336 }, hillside(350, 12, 1.1)),
    { path: hillside(GROUND - 20, 8, 4), fill: 'forest' },
  ];
}

interface Headline {
  value: string;
  label: string;
  detail?: string;
}

function survivalHeadline({ survival, trees, isShared }: ReportTotal, data: ReportData): Headline {
  const words = wordsOf(data);
  if (!survival) return { value: words.notCounted, label: words.cover.survival };
  const { lookedAt, covered, on } = survival;
  return {
    value: `${survivalPercent(survival)}%`,
    label: isShared ? words.cover.sharedSurvival : words.cover.estimatedSurvival,
    detail: sentences(
      counted(words.cover.sample, lookedAt, { day: shortDate(on, data.language) }),
      covered < trees && counted(words.cover.uncounted, trees - covered),
    ),
  };
}

function headlines(data: ReportData): Headline[] {
  const { given, own, credited } = data;
  const { cover: words } = wordsOf(data);
  const tally = (name: 'given' | 'planted' | 'credited', count: number): Headline => ({
    value: formatCount(count),
    label: counted(words[name], count),
  });
  const surveyed = own.trees > 0 ? own : credited;
  return [
    ...(given + own.trees > 0 || credited.trees === 0
      ? [tally('given', given), tally('planted', own.trees)]
      : []),
    ...(credited.trees > 0 ? [tally('credited', credited.trees)] : []),
    ...(surveyed.trees > 0 ? [survivalHeadline(surveyed, data)] : []),
  ];
}

function foot(data: ReportData): Mark[] {
  const all = headlines(data);
  // The last is the widest, since survival comes with its sample.
  const step = all.length > 3 ? 112 : 160;
  const sizeOf = (value: string): number =>
    fitLine(value, { face: 'display', size: all.length > 3 ? 26 : 34 }, step - 24).size;
  const figureSize = Math.min(
    ...all.filter(({ value }) => /\d/.test(value)).map(({ value }) => sizeOf(value)),
  );
  const issued = setLine(
    fill(wordsOf(data).cover.issued, { day: formatLongDate(data.today, data.language) }),
    TYPE.small,
  );
  return [
    ...all.flatMap(({ value, label, detail = '' }, index) => {
      const x = LEFT + index * step;
      const width = index === all.length - 1 ? RIGHT - x : step - 14;
      const size = /\d/.test(value) ? figureSize : 20;
      return [
        flushLeft(fitLine(value, { face: 'display', size }, width), x, 676, 'lemon'),
        ...stack([
          paragraph(label, { style: TYPE.strong, color: 'paper', x, width }),
          paragraph(detail, { style: { face: 'text', size: 8 }, color: 'mist', x, width, gap: 1 }),
        ]).draw(684),
      ];
    }),
    rule(745, 'pine'),
    flushLeft(
      cutLine(organization[data.language].legalName, TYPE.small, WIDTH - issued.width - 24),
      LEFT,
      762,
      'mist',
    ),
    flushRight(issued, RIGHT, 762, 'mist'),
  ];
}

export function cover(data: ReportData, pictures: ReportPictures): Page {
  return [
    { path: rectangle(0, 0, SHEET.width, SHEET.height), fill: 'paper' },
    ...scenery(pictures.cover),
    { path: rectangle(0, GROUND, SHEET.width, SHEET.height - GROUND), fill: 'forest' },
    ...issuerLogo(data),
    ...(pictures.logo ? forestLogo(pictures.logo) : []),
    ...heading(data),
    ...foot(data),
  ];
}
