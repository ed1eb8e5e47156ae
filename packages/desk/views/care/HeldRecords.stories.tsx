import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { quietCare } from '../../storybook/care.fixtures.ts';
import { unfolded } from '../../storybook/forms.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { HeldRecords } from './HeldRecords.tsx';

const meta: Meta<typeof HeldRecords> = {
  component: HeldRecords,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=held' } },
};
export default meta;

type Story = StoryObj<typeof HeldRecords>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const SetAside: Story = {
  parameters: { fake: { query: '?view=held&status=decided' } },
  play: async ({ canvas, userEvent }) => {
    const choice = unfolded(await canvas.findByRole('radio', { hidden: true }));
    await userEvent.click(choice);
    await expect(choice).toBeChecked();
  },
};

export const Empty: Story = {
  parameters: { fake: { desk: { care: quietCare } } },
  play: async ({ canvas }) =>
    waitFor(() => expect(canvas.getAllByRole('status')[0]).not.toHaveTextContent('…')),
};
