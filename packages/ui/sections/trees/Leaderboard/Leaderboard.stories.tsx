import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { donors, ready } from '../../../storybook/donationFixtures.ts';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { Leaderboard } from './Leaderboard.tsx';

const meta: Meta<typeof Leaderboard> = {
  component: Leaderboard,
  args: { donors: ready(donors), onRetry: fn() },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof Leaderboard>;

export const Default: Story = {};

export const TenCompanies: Story = {
  args: {
    donors: ready({
      person: [],
      company: Array.from({ length: 10 }, (_, index) => ({
        name: index === 1 ? LONG_TEXT.slice(0, 60) : `Empresa ${index + 1}`,
        trees: Math.ceil(12_000 / (index + 1) ** 2),
      })),
    }),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { selected: false }));
    await canvas.findByRole('table');
  },
};

export const Loading: Story = { args: { donors: { status: 'loading' } } };

export const Empty: Story = { args: { donors: ready({ person: [], company: [] }) } };

export const Failed: Story = { args: { donors: { status: 'failed' } } };
