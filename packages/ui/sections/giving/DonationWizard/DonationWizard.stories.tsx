import type { Meta, StoryObj } from '@storybook/react-vite';
import { flow, photoCard, recurringCard, treeCard } from '../../../storybook/donationFixtures.ts';
import { DonationWizard } from './DonationWizard.tsx';

const meta: Meta<typeof DonationWizard> = {
  component: DonationWizard,
  tags: ['cover'],
  args: { ...flow, cards: [treeCard, photoCard, recurringCard] },
};
export default meta;
type Story = StoryObj<typeof DonationWizard>;

export const Default: Story = {};

export const ChosenByLink: Story = {
  args: { prefill: { card: 'recurring', monthlyPreset: 35_000, projectSlug: 'patamban' } },
};

export const EarlierAttemptNotRecovered: Story = { args: { notice: 'unrecovered', cards: [treeCard] } };
