import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  campaignForest,
  companyForest,
  memorialForest,
  summaryOf,
} from '../../../storybook/forestFixtures.ts';
import { ForestCard } from './ForestCard.tsx';

const meta: Meta<typeof ForestCard> = {
  component: ForestCard,
  args: { forest: summaryOf(campaignForest) },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof ForestCard>;

export const Default: Story = {};

export const Company: Story = { args: { forest: summaryOf(companyForest) } };

export const Ended: Story = { args: { forest: { ...summaryOf(memorialForest), isOpen: false } } };
