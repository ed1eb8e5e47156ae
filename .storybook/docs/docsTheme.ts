import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { create } from 'storybook/theming';

const { paper, forest, leaf, ink, line } = theme.color;

/** The brand's colours, for the Docs pages' own text, links and borders. */
export const docsTheme = create({
  base: 'light',
  colorPrimary: forest,
  colorSecondary: leaf,
  appBg: paper,
  appBorderColor: line,
  textColor: ink,
});
