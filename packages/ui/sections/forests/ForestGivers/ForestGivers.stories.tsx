import type { Meta, StoryObj } from '@storybook/react-vite';
import { campaignForest, memorialForest, only } from '../../../storybook/forestFixtures.ts';
import { ForestGivers } from './ForestGivers.tsx';

const meta: Meta<typeof ForestGivers> = {
  component: ForestGivers,
  args: { forest: only(campaignForest, 'gifts', 'latestGivers', 'largestGivers') },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestGivers>;

export const Default: Story = {};

export const Few: Story = {
  args: { forest: only(memorialForest, 'gifts', 'latestGivers', 'largestGivers') },
};

export const NobodyNamed: Story = { args: { forest: { gifts: 4, latestGivers: [], largestGivers: [] } } };
