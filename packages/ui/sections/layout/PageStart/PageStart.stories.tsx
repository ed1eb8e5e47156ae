import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PageStart } from './PageStart.tsx';

const meta: Meta<typeof PageStart> = {
  component: PageStart,
  args: { hasSamples: true },
  decorators: [
    (Story) => (
      <div style={{ minHeight: '5rem' }}>
        <Story />
      </div>
    ),
  ],
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof PageStart>;

export const Default: Story = {};

export const SkipLinkFocused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link')).toHaveFocus();
  },
};
