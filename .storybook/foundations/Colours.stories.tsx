import type { Meta, StoryObj } from '@storybook/react-vite';
import { contrastRatio } from '@arbolitos/domain/brand/contrast.ts';
import { designTokens } from '@arbolitos/ui/tokens/designTokens.ts';
import { surfaces } from '@arbolitos/domain/brand/surfaces.ts';
import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { Specimen } from './Specimen.tsx';

const meta: Meta = { tags: ['!autodocs', 'cover'] };
export default meta;

const tile = {
  borderRadius: theme.radius.md,
  border: `1px solid ${theme.color.line}`,
  padding: theme.space[4],
};
const tokensFile = `data:application/json,${encodeURIComponent(JSON.stringify(designTokens(), null, 2))}`;

export const Colours: StoryObj = {
  render: () => (
    <>
      <Specimen
        title="Colours"
        intro={
          <>
            Each with its contrast against paper. For a design tool,{' '}
            <a href={tokensFile} download="arbolitos.tokens.json">
              download all tokens as W3C design-token JSON
            </a>
            .
          </>
        }
        column="8rem"
        items={Object.entries(theme.color).map(([name, hex]) => ({
          name,
          value: `${hex} · ${contrastRatio(hex, theme.color.paper).toFixed(1)}:1`,
          sample: <div style={{ ...tile, height: theme.space[8], background: hex }} />,
        }))}
      />
      <Specimen
        title="Surfaces"
        intro="Text takes its colours from the surface under it. A brand in which a pair falls below 4.5:1 is refused."
        column="13rem"
        items={Object.entries(surfaces).map(([name, colours]) => ({
          name,
          sample: (
            <div style={{ ...tile, background: theme.color[colours.background] }}>
              {(['heading', 'text', 'muted', 'accent'] as const).map((role) => (
                <p key={role} style={{ color: theme.color[colours[role]] }}>
                  {role}{' '}
                  {contrastRatio(theme.color[colours[role]], theme.color[colours.background]).toFixed(1)}:1
                </p>
              ))}
            </div>
          ),
        }))}
      />
    </>
  ),
};
