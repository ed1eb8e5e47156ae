import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskToday } from './DeskToday.tsx';

const meta: Meta<typeof DeskToday> = {
  component: DeskToday,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=today' } },
};
export default meta;

type Story = StoryObj<typeof DeskToday>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};
