import { breakpoints } from './breakpoints.ts';
import type { Theme } from './theme.ts';

/** Made from the names alone, so that a page's script need not carry the values that its styles already have. */
function references<Group extends keyof Theme>(group: Group): Theme[Group] {
  return new Proxy({} as Theme[Group], { get: (_, name) => `var(--${group}-${String(name)})` });
}

export const color = references('color');
export const font = references('font');
export const fontSize = references('fontSize');
export const space = references('space');
export const size = references('size');
export const radius = references('radius');
export const shadow = references('shadow');
export const duration = references('duration');

/** Phone first: `${media.md} { … }` applies from that width up. */
export const media = {
  sm: `@media (min-width: ${breakpoints.sm}px)`,
  md: `@media (min-width: ${breakpoints.md}px)`,
  lg: `@media (min-width: ${breakpoints.lg}px)`,
  xl: `@media (min-width: ${breakpoints.xl}px)`,
};

/** A colour let partly through. The oldest supported browsers drop it, so no words may depend on it. */
export function translucent(colorToken: string, percent: number): string {
  return `color-mix(in srgb, ${colorToken} ${percent}%, transparent)`;
}
