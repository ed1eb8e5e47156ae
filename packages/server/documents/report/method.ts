/** The two closing chapters, which hold no figures: what the work aims at, and how it was counted. */
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { sustainability } from '@arbolitos/content-loader/generated/sustainability.ts';
import { fill } from '../fill.ts';
import { centered, roundedRectangle } from '../pdf/drawing.ts';
import { qrCode } from '../pdf/qrCode.ts';
import { fitLine } from '../pdf/typeset.ts';
import {
  beside,
  card,
  leafBox,
  LEFT,
  note,
  PADDING,
  paragraph,
  RIGHT,
  stack,
  subtitle,
  twoColumns,
  TYPE,
  type Block,
  type Chapter,
} from './blocks.ts';
import type { ReportData } from './shapes.ts';
import { wordsOf } from './wording.ts';

const BADGE = 60;
const MOST_GOALS_A_PAGE = 4;
const QR_PLATE = 78;

export function goals(data: ReportData): Chapter {
  const { goals: words } = wordsOf(data);
  const column = { x: LEFT + PADDING + BADGE + 18, width: RIGHT - LEFT - 2 * PADDING - BADGE - 18 };
  const rows = sustainability[data.language].goals.items.map(({ number, title, description }, index) => {
    const x = LEFT + PADDING;
    const badge: Block = {
      height: BADGE,
      draw: (top) => [
        { path: leafBox({ x, y: top, width: BADGE, height: BADGE }), fill: 'forest' },
        centered(fitLine(words.short, TYPE.label, BADGE - 16), top + 18, 'mist', x + BADGE / 2),
        centered(
          fitLine(String(number), { face: 'display', size: 26 }, BADGE - 12),
          top + 45,
          'lemon',
          x + BADGE / 2,
        ),
      ],
    };
    const text = stack([subtitle(title, column), paragraph(description, { ...column, gap: 2 })]);
    return card(beside([badge, text], 0, 'middle'), 'paper', index === 0 ? 16 : 9);
  });
  const intro = paragraph(fill(words.intro, { issuer: organization[data.language].name }));
  // The chapter starts a page unless it fits whole.
  return {
    title: words.title,
    blocks: [stack([intro, ...rows.slice(0, MOST_GOALS_A_PAGE)]), ...rows.slice(MOST_GOALS_A_PAGE)],
  };
}

function closing(data: ReportData): Block {
  const { closing: words } = wordsOf(data);
  const plateLeft = RIGHT - PADDING - QR_PLATE;
  const column = { x: LEFT + PADDING + 4, width: plateLeft - LEFT - 2 * PADDING - 4 };
  const code: Block = {
    height: QR_PLATE,
    draw: (top) => [
      { path: roundedRectangle(plateLeft, top, QR_PLATE, QR_PLATE, 5), fill: 'white' },
      qrCode(data.forestUrl, [plateLeft + 8, top + 8], QR_PLATE - 16),
    ],
  };
  const text = stack([
    subtitle(words.title, { ...column, color: 'paper' }),
    paragraph(data.forestUrl, { ...column, style: TYPE.strong, color: 'lemon', gap: 3 }),
    note(fill(words.text, { email: organization[data.language].contact.email }), {
      ...column,
      color: 'mist',
      gap: 3,
    }),
  ]);
  return card(beside([text, code], 0, 'middle'), 'forest', 22);
}

export function method(data: ReportData): Chapter {
  const { method: words } = wordsOf(data);
  const { credited, carbon, ...always } = words.terms;
  const terms = [
    ...Object.values(always),
    ...(data.credited.trees > 0 ? [credited] : []),
    ...(data.carbon ? [] : [carbon]),
  ];
  const rows = twoColumns(terms, 13, ({ name, text }, column) =>
    stack([
      subtitle(name, { ...column, style: { face: 'display', size: 11.5 } }),
      note(text, { ...column, style: { face: 'text', size: 9.25 }, gap: 1 }),
    ]),
  );
  const intro = fill(words.intro, { issuer: organization[data.language].name });
  return {
    title: words.title,
    blocks: [{ ...paragraph(intro), staysWithNext: true }, ...rows, closing(data)],
  };
}
