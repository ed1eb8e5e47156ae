import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';

/** An element as plain HTML and CSS, which React and styled-components never take over. */
export function staticHtml(element: ReactElement): { html: string; css: string } {
  const sheet = new ServerStyleSheet();
  const html = renderToStaticMarkup(sheet.collectStyles(element));
  return {
    html,
    css: sheet.getStyleTags().replace(/<\/?style[^>]*>|\/\*!sc\*\/\n|data-styled\.g.*?\}/g, ''),
  };
}
