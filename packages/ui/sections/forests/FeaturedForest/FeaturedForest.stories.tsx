import type { Meta, StoryObj } from '@storybook/react-vite';
import { campaignForest, summaryOf } from '../../../storybook/forestFixtures.ts';
import { FeaturedForest } from './FeaturedForest.tsx';

const meta: Meta<typeof FeaturedForest> = {
  component: FeaturedForest,
  args: { forest: summaryOf(campaignForest, 'picture', 'logoUrl') },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof FeaturedForest>;

export const Default: Story = {};
