import { createGlobalStyle, css } from 'styled-components';
import { focusRing } from '../tokens/mixins.ts';
import { surface, tone } from '../tokens/surfaces.ts';
import { themeVariables, type ThemeOverrides } from '../tokens/theme.ts';
import { color, font, fontSize, size, space } from '../tokens/tokens.ts';

/** The text that everything inherits. */
export const baseText = css`
  font: ${fontSize.md} / 1.6 ${font.text};
  overflow-wrap: break-word;
  text-wrap: pretty;
  -webkit-font-smoothing: antialiased;
`;

// prettier-ignore
export const baseElements = css`
  *, ::before, ::after { box-sizing: border-box; }
  h1, h2, h3, h4, p, figure, blockquote, dl, dd { margin: 0; }
  h1, h2, h3, h4 {
    color: ${tone.heading};
    font-family: ${font.display};
    font-weight: 600;
    line-height: 1.15;
    letter-spacing: -0.015em;
    text-wrap: balance;
  }
  h1 { font-size: ${fontSize.hero}; line-height: 1.04; letter-spacing: -0.025em; }
  h2 { font-size: ${fontSize.title}; }
  h3 { font-size: ${fontSize.xl}; }
  h4 { font-size: ${fontSize.lg}; }
  a { color: ${tone.accent}; text-underline-offset: 0.2em; text-decoration-thickness: 1px; }
  img { max-width: 100%; }
  svg { flex: none; }
  button, input, select, textarea { font: inherit; color: inherit; }
  textarea { text-wrap: wrap; }
  button:enabled, summary { cursor: pointer; }
  :focus-visible { ${focusRing} }
  ::selection { background: ${color.lemon}; color: ${color.forest}; }
  @media (prefers-reduced-motion: reduce) {
    /* Toasts count their time by animations, and only fade. */
    :not(.Toastify *), ::before, ::after, ::backdrop { animation: none !important; transition: none !important; }
  }
`;

export const GlobalStyle = createGlobalStyle<{ $overrides?: ThemeOverrides }>`
  :root {
    ${({ $overrides }) => themeVariables($overrides)}
    -webkit-text-size-adjust: 100%;
    text-size-adjust: 100%;
    /* Keeps anchors and focused controls clear of the sticky header. */
    scroll-padding-top: calc(${size.header} + ${space[5]});
  }
  body {
    ${surface('paper')}
    margin: 0;
    ${baseText}
  }
  ${baseElements}
  @page { margin: 18mm 12mm; }
`;
