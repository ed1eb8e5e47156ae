import { GlobalStyle } from '@arbolitos/ui/provider/GlobalStyle.tsx';
import { breakpoints } from '@arbolitos/ui/tokens/theme.ts';
import { WAITING_STYLES } from '../app/firstScreen.ts';
import { staticHtml } from './staticHtml.ts';

const globalStyles = staticHtml(<GlobalStyle />).css;

/** As plain CSS. In a browser, styled-components would write them again, and the whole page would be restyled. */
export const BASE_STYLES = `${globalStyles}@media screen and (max-width:${breakpoints.md - 1}px){${WAITING_STYLES}}`;
