import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../storybook/fixtures.ts';
import { translated } from '../../storybook/translated.ts';
import { Split } from './Split.tsx';

const meta: Meta<typeof Split> = {
  component: Split,
  render: (args) => (
    <Split {...args}>
      <h2>{translated('Dos columnas')}</h2>
      <p>{translated(LONG_TEXT)}</p>
    </Split>
  ),
};
export default meta;
type Story = StoryObj<typeof Split>;

export const Default: Story = {};
