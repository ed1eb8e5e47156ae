import { translated } from '@arbolitos/ui/storybook/translated.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { Specimen } from './Specimen.tsx';

const meta: Meta = { tags: ['!autodocs'] };
export default meta;

export const Type: StoryObj = {
  render: () => (
    <>
      <Specimen
        title="Typefaces"
        intro="Headings have one weight and text has all. The site serves both fonts itself."
        column="20rem"
        items={Object.entries(theme.font).map(([name, fontFamily]) => ({
          name,
          value: fontFamily,
          sample: (
            <p style={{ fontFamily, fontSize: theme.fontSize.xxl }}>
              {translated('¿Cuántos árboles? Ñ 0123456789')}
            </p>
          ),
        }))}
      />
      <Specimen
        title="Sizes"
        intro="The larger ones grow with the screen, so headings need no breakpoints."
        items={Object.entries(theme.fontSize).map(([name, fontSize]) => ({
          name,
          value: fontSize,
          sample: (
            <p style={{ fontSize, fontFamily: theme.font.display, lineHeight: 1.1 }}>
              {translated('Un arbolito')}
            </p>
          ),
        }))}
      />
    </>
  ),
};
