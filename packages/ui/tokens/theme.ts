import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';

/** Every design value. Those of the brand come from content/brand/. Components use them through tokens.ts. */
export const theme = {
  color: brand.color,
  font: brand.font,
  fontSize: {
    xs: '0.8125rem',
    sm: '0.9375rem',
    md: '1.0625rem',
    lg: 'clamp(1.125rem, 1.05rem + 0.35vw, 1.3125rem)',
    xl: 'clamp(1.3125rem, 1.2rem + 0.45vw, 1.5625rem)',
    xxl: 'clamp(1.5625rem, 1.35rem + 0.9vw, 2.125rem)',
    title: 'clamp(1.9375rem, 1.5rem + 1.9vw, 3rem)',
    hero: 'clamp(2.25rem, 1.45rem + 3.7vw, 4.5rem)',
    figure: 'clamp(3.25rem, 2.3rem + 4vw, 5.5rem)',
  },
  space: {
    1: '0.25rem',
    2: '0.5rem',
    3: '0.75rem',
    4: '1rem',
    5: '1.5rem',
    6: '2rem',
    7: '3rem',
    8: '4rem',
    9: '6rem',
    gutter: 'clamp(1.25rem, 4vw, 2.5rem)',
    section: 'clamp(3.5rem, 2rem + 6vw, 7rem)',
  },
  size: { control: '3rem', header: '4.5rem', text: '42rem', page: '75rem' },
  radius: brand.radius,
  shadow: brand.shadow,
  duration: { fast: '150ms', base: '280ms', slow: '700ms' },
};

export { breakpoints } from './breakpoints.ts';

export type Theme = typeof theme;
export type ThemeOverrides = { [Group in keyof Theme]?: Partial<Theme[Group]> };
export type ColorName = keyof Theme['color'];

/** The custom properties behind the references of tokens.ts. */
export function themeVariables(overrides: ThemeOverrides = {}): string {
  return (Object.keys(theme) as (keyof Theme)[])
    .flatMap((group) =>
      Object.entries({ ...theme[group], ...overrides[group] }).map(
        ([name, value]) => `--${group}-${name}:${value};`,
      ),
    )
    .join('');
}
