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

export const TreeWithAPhoto: Story = { args: { prefill: { card: 'photo' } } };

/** The providers are named once the server has said which it offers. */
export const OwnCounts: Story = {
  args: { commonCounts: [3, 12, 50], prefill: { treeCount: 12 }, methods: { status: 'loading' } },
};

export const EarlierAttemptNotRecovered: Story = { args: { notice: 'unrecovered', cards: [treeCard] } };
