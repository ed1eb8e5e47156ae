import { tone } from './surfaces.ts';
import { font, fontSize, radius } from './tokens.ts';

export const focusRing = `outline:3px solid ${tone.heading};outline-offset:3px;`;

/** Two round corners and two tight ones: the outline of a leaf, the signature of our pictures. */
export const leafShape = `border-radius:${radius.xl} ${radius.sm};`;

export const eyebrow = `font-family:${font.text};font-size:${fontSize.xs};font-weight:800;letter-spacing:0.1em;text-transform:uppercase;color:${tone.accent};`;

export const smallPrint = `color:${tone.muted};font-size:${fontSize.sm};`;

export const bareList = 'list-style:none;margin:0;padding:0;';

/** Children one under another, in a column that a long word cannot widen. */
export const column = (...gap: string[]): string =>
  `display:grid;grid-template-columns:minmax(0,1fr);gap:${gap.join(' ')};`;

export const gridList = (...gap: string[]): string => `${bareList}display:grid;gap:${gap.join(' ')};`;

/** Children side by side and level at their middles, as an icon and its words. */
export const row = (...gap: string[]): string => `display:flex;align-items:center;gap:${gap.join(' ')};`;

/** A `row` whose children reach both ends. */
export const spreadRow = (...gap: string[]): string => `${row(...gap)}justify-content:space-between;`;

export const wrappingRow = (...gap: string[]): string => `display:flex;flex-wrap:wrap;gap:${gap.join(' ')};`;

/** On a grid: one column for each child, all as wide. */
export const equalColumns = 'grid-auto-flow:column;grid-auto-columns:minmax(0,1fr);';

/** Covers the nearest positioned ancestor. `inset` alone would not stretch a picture or a frame. */
export const coverParent = 'position:absolute;inset:0;width:100%;height:100%;';

export const underlineOnHover = 'text-decoration:none;&:hover{text-decoration:underline;}';

/** On a grid or flex box, where an empty `noscript` would still take a gap. */
export const hideIdleNoscript = '>noscript{display:none;@media (scripting:none){display:block;}}';

/** While data of unknown height loads: keeps what follows below the screen, so that nobody sees it move. */
export const holdScreen = 'min-height:100vh;@media (scripting:none){min-height:0;}';

export const visuallyHidden =
  'position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap;';

/** On a link: makes the whole of its nearest positioned ancestor, such as a card, its target. */
export const stretchedLink = `&::after{content:'';position:absolute;inset:0;}`;

export function clampLines(lines: number): string {
  return `display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:${lines};overflow:hidden;`;
}
