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

const BADGE = 34;
const QR_PLATE = 78;

export function goals(data: ReportData): Chapter {
  const { goals: words } = wordsOf(data);
  const issuer = organization[data.language].name;
  const rows = twoColumns(
    sustainability[data.language].goals.items,
    14,
    ({ number, title, description }, { x, width }) => {
      const badge: Block = {
        height: BADGE,
        draw: (top) => [
          { path: leafBox({ x, y: top + 2, width: BADGE, height: BADGE }), fill: 'forest' },
          centered(
            fitLine(String(number), { face: 'display', size: 16 }, BADGE - 8),
            top + 24.5,
            'lemon',
            x + BADGE / 2,
          ),
        ],
      };
      const column = { x: x + BADGE + 10, width: width - BADGE - 10 };
      const name = subtitle(title, { ...column, style: { face: 'display', size: 11 } });
      return beside([badge, stack([name, note(description, { ...column, gap: 1 })])], 0);
    },
  );
  return {
    title: words.title,
    blocks: [{ ...paragraph(fill(words.intro, { issuer })), staysWithNext: true }, ...rows],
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
  const rows = twoColumns(terms, 12, ({ name, text }, column) =>
    stack([
      paragraph(name, { ...column, style: TYPE.strong, color: 'forest' }),
      note(text, { ...column, gap: 1 }),
    ]),
  );
  const intro = fill(words.intro, { issuer: organization[data.language].name });
  return {
    title: words.title,
    blocks: [{ ...paragraph(intro), staysWithNext: true }, ...rows, closing(data)],
  };
}
