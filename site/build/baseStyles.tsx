import { GlobalStyle } from '@arbolitos/ui/provider/GlobalStyle.tsx';
import { breakpoints } from '@arbolitos/ui/tokens/theme.ts';
import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { WAITING_STYLES } from '../app/firstScreen.ts';

const sheet = new ServerStyleSheet();
renderToString(sheet.collectStyles(<GlobalStyle />));

const globalStyles = sheet.getStyleTags().replace(/<\/?style[^>]*>|\/\*!sc\*\/\n|data-styled\.g.*?\}/g, '');

/** As plain CSS. In a browser, styled-components would write them again, and the whole page would be restyled. */
export const BASE_STYLES = `${globalStyles}@media screen and (max-width:${breakpoints.md - 1}px){${WAITING_STYLES}}`;
