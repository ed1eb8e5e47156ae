import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { deadTrees, quietCare } from '../../storybook/care.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { listOf } from '../../storybook/tables.fixtures.ts';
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

const reserved = deadTrees.map((tree) => ({ ...tree, isQueued: true, isReserved: true }));

/** A batch holds them all, so no new planting is offered. */
export const Reserved: Story = {
  parameters: { fake: { desk: { care: { toReplace: listOf(reserved) } } } },
  play: async ({ canvas }) => {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(reserved.length);
    await expect(canvas.queryByRole('link', { name: /Registrar plantación|Record a planting/ })).toBeNull();
  },
};

export const Empty: Story = {
  parameters: { fake: { desk: { care: quietCare } } },
  play: async ({ canvas }) =>
    waitFor(() => expect(canvas.getAllByRole('status')[0]).not.toHaveTextContent('…')),
};
