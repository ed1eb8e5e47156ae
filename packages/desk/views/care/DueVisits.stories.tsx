import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { quietCare } from '../../storybook/care.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DueVisits } from './DueVisits.tsx';

const meta: Meta<typeof DueVisits> = {
  component: DueVisits,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=due' } },
};
export default meta;

type Story = StoryObj<typeof DueVisits>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Empty: Story = {
  parameters: { fake: { desk: { care: quietCare } } },
  play: async ({ canvas }) =>
    waitFor(() => expect(canvas.getAllByRole('status')[0]).not.toHaveTextContent('…')),
};
