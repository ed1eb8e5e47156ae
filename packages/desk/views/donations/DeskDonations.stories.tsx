import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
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

export const RecordGift: Story = {
  render: () => <NewGift />,
  parameters: { fake: { query: '?view=newGift' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('textbox')).not.toHaveLength(0),
};
