import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskStatement } from './DeskStatement.tsx';

const meta: Meta<typeof DeskStatement> = {
  component: DeskStatement,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=statement&month=2025-05' } },
  // A statement says when it was drawn. A spy would log every reading of the clock.
  beforeEach() {
    const { now } = Date;
    const behind = now() - Date.parse('2025-06-04T16:30:00Z');
    Date.now = () => now() - behind;
    return () => void (Date.now = now);
  },
};
export default meta;

export const Default: StoryObj<typeof DeskStatement> = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('table')).toHaveLength(8),
};
