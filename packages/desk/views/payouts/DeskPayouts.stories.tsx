import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { payout } from '../../storybook/payouts.fixtures.ts';
import { AwaitingPayout } from './AwaitingPayout.tsx';
import { DeskPayouts } from './DeskPayouts.tsx';
import { PayoutRecord } from './PayoutRecord.tsx';

const meta: Meta<typeof DeskPayouts> = {
  component: DeskPayouts,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=payouts' } },
};
export default meta;

type Story = StoryObj<typeof DeskPayouts>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(2);
    await expect(await canvas.findByText('$764.43 MXN')).toBeVisible();
  },
};

export const OnePayout: Story = {
  parameters: { fake: { query: '?view=payout' } },
  render: () => <PayoutRecord id={payout.id} />,
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('link', { name: 'Luis Peña' })).toBeVisible();
    await expect(await canvas.findByText(/Billing/)).toBeVisible();
  },
};

export const NotPaidOut: Story = {
  tags: ['phone-only'],
  parameters: { fake: { query: '?view=awaitingPayout' } },
  render: () => <AwaitingPayout />,
  play: async ({ canvas }) => {
    await expect(await canvas.findAllByRole('table')).toHaveLength(2);
    await expect(await canvas.findByText('$764.43 MXN')).toBeVisible();
  },
};
