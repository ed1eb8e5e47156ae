import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskStatement } from './DeskStatement.tsx';

const meta: Meta<typeof DeskStatement> = {
  component: DeskStatement,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=statement&month=2025-05' } },
  // A statement says when it was drawn.
  beforeEach() {
    const clock = spyOn(Date, 'now').mockReturnValue(Date.parse('2025-06-04T16:30:00Z'));
    return () => clock.mockRestore();
  },
};
export default meta;

export const Default: StoryObj<typeof DeskStatement> = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('table')).toHaveLength(8),
};
