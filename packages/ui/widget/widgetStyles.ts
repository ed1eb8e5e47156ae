import { BRAND_PATHS } from '@arbolitos/domain/brand/brand.ts';
import { themeVariables } from '../tokens/theme.ts';
import { color, duration, font, radius } from '../tokens/tokens.ts';

const face = (role: 'display' | 'text'): string =>
  `@font-face { font-family: widget-${role}; font-weight: 100 1000; font-display: swap; src: url(${BRAND_PATHS[role]}); }`;

/** In pixels throughout, because the frame's height is fixed in the partner's page. The land takes what is left. */
export const WIDGET_STYLES = `
${face('display')}
${face('text')}
:root { ${themeVariables()} }
* { box-sizing: border-box; margin: 0; }
body { color: ${color.inkMuted}; font: 15px/1.3 widget-text, ${font.text}; }
main {
  position: relative; height: 100vh; overflow: auto;
  border: 1px solid ${color.line}; border-radius: ${radius.lg}; background: ${color.paper};
}
.state { display: flex; flex-direction: column; height: 100%; outline: 0; }
.land { position: relative; flex: 1; min-height: 48px; overflow: hidden; background: ${color.sky}; }
.land svg { position: absolute; bottom: 0; width: 100%; overflow: visible; }
.pill {
  position: absolute; top: 10px; z-index: 1; display: flex; align-items: center; gap: 6px; height: 28px;
  padding: 0 10px; border-radius: ${radius.pill}; background: ${color.white}; color: ${color.forest};
  font-size: 13px; font-weight: 700; white-space: nowrap;
}
.brand { left: 10px; max-width: calc(100% - 150px); font: 600 14px widget-display, ${font.display}; }
.brand img { flex: none; width: auto; max-width: 100%; height: 18px; object-fit: contain; }
.brand span { overflow: hidden; text-overflow: ellipsis; }
.standing { right: 10px; }
.body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; padding: 14px 16px 16px; }
h1, strong { color: ${color.forest}; font: 600 19px/1.2 widget-display, ${font.display}; }
h1 a {
  display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden;
  overflow-wrap: anywhere; color: inherit; text-decoration: none;
}
h1 a:hover { text-decoration: underline; }
.figures { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 6px; margin-bottom: 6px; }
.figures strong { font-size: 26px; line-height: 1; }
.figures b { margin-left: auto; color: ${color.leaf}; }
.bar { height: 8px; overflow: hidden; border-radius: ${radius.pill}; background: ${color.line}; }
.bar div { height: 100%; border-radius: inherit; background: ${color.leaf}; }
.notice { display: grid; align-content: center; gap: 6px; min-height: 80px; text-align: center; text-wrap: balance; }
.notice .bar { margin-top: 10px; }
button {
  justify-self: center; padding: 6px 12px; border: 0; background: none; color: ${color.leaf};
  font: inherit; font-weight: 800; text-decoration: underline; cursor: pointer;
}
.give {
  display: flex; align-items: center; justify-content: center; min-height: 48px; margin-top: 4px; padding: 4px 16px;
  border-radius: ${radius.pill}; background: ${color.lemon}; color: ${color.forest};
  font-size: 17px; font-weight: 800; text-align: center; text-decoration: none;
  transition: background-color ${duration.fast};
}
.give:hover { background: ${color.lemonLight}; }
:is(a, button):focus-visible { outline: 3px solid ${color.forest}; outline-offset: 2px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;
