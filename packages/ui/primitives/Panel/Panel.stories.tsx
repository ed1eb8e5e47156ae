import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../storybook/fixtures.ts';
import { Panel } from './Panel.tsx';

const meta: Meta<typeof Panel> = {
  component: Panel,
  args: { children: <p>{LONG_TEXT}</p> },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof Panel>;

export const Default: Story = {};

export const Dense: Story = { args: { $dense: true } };
