import type { ColorName } from './brand.ts';

export type SurfaceColors = Record<
  'background' | 'text' | 'heading' | 'muted' | 'accent' | 'line',
  ColorName
>;

const light = { text: 'ink', heading: 'forest', muted: 'inkMuted', accent: 'leaf', line: 'line' } as const;
const dark = { text: 'paper', heading: 'paper', muted: 'mist', accent: 'lemon', line: 'pine' } as const;

/** Every background that text may stand on, with the colours that are readable on it. */
export const surfaces = {
  paper: { ...light, background: 'paper' },
  white: { ...light, background: 'white' },
  sand: { ...light, background: 'sand' },
  sage: { ...light, background: 'sage', line: 'mist' },
  sky: { ...light, background: 'sky', line: 'mist' },
  lemon: { ...light, background: 'lemonLight', line: 'lemon' },
  danger: { ...light, background: 'dangerLight', heading: 'danger', accent: 'danger', line: 'danger' },
  forest: { ...dark, background: 'forest' },
  night: { ...dark, background: 'night' },
} satisfies Record<string, SurfaceColors>;
