import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { quietCare } from '../../storybook/care.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { TreesToReplace } from './TreesToReplace.tsx';

const meta: Meta<typeof TreesToReplace> = {
  component: TreesToReplace,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=toReplace' } },
};
export default meta;

type Story = StoryObj<typeof TreesToReplace>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Asking: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: /2/ }));
    await expect(await canvas.findByRole('group')).toHaveFocus();
  },
};

export const Empty: Story = {
  parameters: { fake: { desk: { care: quietCare } } },
  play: async ({ canvas }) =>
    waitFor(() => expect(canvas.getAllByRole('status')[0]).not.toHaveTextContent('…')),
};
