import { scheduledPresent } from '@arbolitos/ui/storybook/presentFixtures.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { DeskDonation } from '../../port/donations.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { donation } from '../../storybook/records.fixtures.ts';
import { NewIncome } from '../ledger/NewIncome.tsx';
import { DeskDonations } from './DeskDonations.tsx';
import { DonationRecord } from './DonationRecord.tsx';
import { NewGift } from './NewGift.tsx';

const meta: Meta<typeof DeskDonations> = {
  component: DeskDonations,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=donations' } },
};
export default meta;

type Story = StoryObj<typeof DeskDonations>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const OneDonation: Story = {
  render: () => <DonationRecord id="maria" />,
  parameters: { fake: { query: '?view=donation' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

const only = (changes: Partial<DeskDonation>) => ({
  fake: { query: '?view=donation', desk: { donations: { get: async () => ({ ...donation, ...changes }) } } },
});
const [payment] = donation.payments.map((paid) => ({ ...paid, attention: null }));

export const CorrectingAGift: Story = {
  ...OneDonation,
  parameters: only({
    kind: 'single',
    method: 'offline',
    amount: 3_501_050,
    received: 3_501_050,
    treeCount: 1000,
    reference: 'SPEI 7741',
    payments: [],
  }),
  async play({ canvas, userEvent }) {
    await canvas.findAllByRole('listitem');
    await userEvent.click(canvas.getByText(/^(Corregir monto|Correct the amount)/));
  },
};

export const RepayingByHand: Story = {
  ...OneDonation,
  parameters: only({ payments: payment ? [{ ...payment, channel: 'oxxo' }] : [] }),
  async play({ canvas, userEvent }) {
    await canvas.findAllByRole('listitem');
    await userEvent.click(canvas.getByText(/a mano$|by hand$/));
  },
};

export const ShortTransfer: Story = {
  ...OneDonation,
  parameters: only({
    status: 'waiting',
    received: 0,
    payments: [],
    unmatched: { amount: 10_000, isNew: true },
  }),
};

export const RefundedPresent: Story = {
  render: OneDonation.render,
  tags: ['phone-only'],
  parameters: only({
    kind: 'tree',
    amount: 35_000,
    received: 0,
    status: 'refunded',
    treeCount: 0,
    projectSlug: null,
    dedication: null,
    publicName: null,
    batchId: 'present',
    present: { ...scheduledPresent, delivery: 'sent', sentOn: '2025-09-12', treesLeft: 0, shortfall: 14_000 },
    payments: payment
      ? [{ ...payment, gross: 35_000, net: 0, treeCount: 0, attention: 'planted_trees_voided' }]
      : [],
  }),
  play: async ({ canvas }) => expect(await canvas.findByRole('alert')).toBeVisible(),
};

export const RecordGift: Story = {
  render: () => <NewGift />,
  parameters: { fake: { query: '?view=newGift' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('textbox')).not.toHaveLength(0),
};

export const RecordOtherIncome: Story = {
  ...RecordGift,
  tags: ['phone-only'],
  render: () => <NewIncome />,
  parameters: { fake: { query: '?view=newIncome' } },
};

export const OtherIncome: Story = {
  render: OneDonation.render,
  tags: ['phone-only'],
  parameters: only({
    kind: 'single',
    method: 'offline',
    incomeKind: 'event',
    concept: 'Jornada de reforestación',
    amount: 9_600_000,
    received: 9_600_000,
    treeCount: 0,
    dedication: null,
    publicName: null,
    payments: payment ? [{ ...payment, channel: 'offline', gross: 9_600_000, net: 9_600_000 }] : [],
  }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText(/^(Corregir el tipo|Correct its kind)/));
    await expect(canvas.queryByRole('link', { name: /certific/i })).toBeNull();
  },
};
