import type { Meta, StoryObj } from '@storybook/react-vite';
import { campaignForest, companyForest, memorialForest } from '../../../storybook/forestFixtures.ts';
import { ForestCard } from './ForestCard.tsx';

const meta: Meta<typeof ForestCard> = {
  component: ForestCard,
  args: { forest: campaignForest },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof ForestCard>;

export const Default: Story = {};

export const Company: Story = { args: { forest: companyForest } };

export const Ended: Story = { args: { forest: { ...memorialForest, isOpen: false } } };
