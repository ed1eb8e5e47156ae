import type { Meta, StoryObj } from '@storybook/react-vite';
import { campaignForest, only } from '../../../storybook/forestFixtures.ts';
import { ForestShare } from './ForestShare.tsx';

const meta: Meta<typeof ForestShare> = {
  component: ForestShare,
  args: { forest: only(campaignForest, 'title', 'slug'), origin: 'https://example.org' },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestShare>;

export const Default: Story = {};
