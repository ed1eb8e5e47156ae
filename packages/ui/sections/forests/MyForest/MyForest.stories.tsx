import type { Meta, StoryObj } from '@storybook/react-vite';
import { ready } from '../../../storybook/donationFixtures.ts';
import { ownedForest, ownerTools } from '../../../storybook/ownerFixtures.ts';
import { MyForest } from './MyForest.tsx';

const meta: Meta<typeof MyForest> = {
  component: MyForest,
  args: { ...ownerTools, owned: ready(ownedForest('open')) },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof MyForest>;

export const Default: Story = {};

export const Unconfirmed: Story = { args: { owned: ready(ownedForest('unconfirmed')) } };

export const Closed: Story = { args: { owned: ready(ownedForest('closed')) } };

export const Ended: Story = { args: { owned: ready(ownedForest('ended')) } };

export const HiddenByStaff: Story = { args: { owned: ready({ status: 'hidden' }) } };

export const ExpiredLink: Story = { args: { owned: ready('expired') } };
