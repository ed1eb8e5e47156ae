import { surfaces, type SurfaceColors } from '@arbolitos/domain/brand/surfaces.ts';
import { color } from './tokens.ts';

export type Surface = keyof typeof surfaces;

/** The colours of the nearest surface, so that one component reads well on any of them. */
export const tone: Record<keyof SurfaceColors, string> = {
  background: 'var(--tone-background)',
  text: 'var(--tone-text)',
  heading: 'var(--tone-heading)',
  muted: 'var(--tone-muted)',
  accent: 'var(--tone-accent)',
  line: 'var(--tone-line)',
};

/** CSS that paints an element and sets `tone` for all inside it. */
export function surface(name: Surface): string {
  const variables = Object.entries(surfaces[name]).map(([role, value]) => `--tone-${role}:${color[value]};`);
  return `${variables.join('')}background-color:${tone.background};color:${tone.text};`;
}
