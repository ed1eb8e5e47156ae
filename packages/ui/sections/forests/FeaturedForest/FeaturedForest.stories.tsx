import type { Meta, StoryObj } from '@storybook/react-vite';
import { campaignForest } from '../../../storybook/forestFixtures.ts';
import { FeaturedForest } from './FeaturedForest.tsx';

const meta: Meta<typeof FeaturedForest> = {
  component: FeaturedForest,
  args: { forest: campaignForest },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof FeaturedForest>;

export const Default: Story = {};
