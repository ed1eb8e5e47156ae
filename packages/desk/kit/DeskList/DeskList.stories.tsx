import { LONG_TEXT } from '@arbolitos/ui/storybook/fixtures.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { listOf, refuse } from '../../storybook/tables.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskList } from './DeskList.tsx';

const meta: Meta<typeof DeskList<{ place: string }, object>> = {
  component: DeskList,
  decorators: [atDesk],
  args: {
    name: 'Lugares',
    searchLabel: 'Lugar',
    list: async ({ after } = {}) => ({
      items: [{ place: after ?? LONG_TEXT }],
      next: after ? null : 'Ladera norte',
    }),
    shown: ['species', 'trees'],
    facts: ({ place }) => ({ place, species: 'Encino', trees: 1200 }),
    card: ({ place }) => ({ id: place, title: place, href: '/admin?view=trees' }),
  },
};
export default meta;

type Story = StoryObj<typeof DeskList<{ place: string }, object>>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Exporting: Story = {
  args: {
    list: ({ after, size = 1 } = {}) =>
      after
        ? new Promise(() => undefined)
        : Promise.resolve({ items: Array(size).fill({ place: 'Ladera norte' }), next: 'more', total: 2_600 }),
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: /CSV/ }));
    await expect(await canvas.findByRole('progressbar', { name: /2,600/ })).toBeVisible();
  },
};

export const Loading: Story = { args: { list: () => new Promise(() => undefined) } };

export const Empty: Story = {
  args: { list: listOf<{ place: string }, object>([]) },
  play: async ({ canvas }) => expect(await canvas.findByText(/nada aquí|nothing here/)).toBeVisible(),
};

export const Failed: Story = {
  args: { list: refuse('unreachable') },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('alert')).not.toHaveLength(0),
};
