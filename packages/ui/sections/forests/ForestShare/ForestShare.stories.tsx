import type { Meta, StoryObj } from '@storybook/react-vite';
import { campaignForest } from '../../../storybook/forestFixtures.ts';
import { ForestShare } from './ForestShare.tsx';

const meta: Meta<typeof ForestShare> = {
  component: ForestShare,
  args: { forest: campaignForest, origin: 'https://example.org' },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestShare>;

export const Default: Story = {};
