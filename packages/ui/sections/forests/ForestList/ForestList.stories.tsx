import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { campaignForest, companyForest, summaryOf } from '../../../storybook/forestFixtures.ts';
import { ForestList } from './ForestList.tsx';

const meta: Meta<typeof ForestList> = {
  component: ForestList,
  args: {
    forests: [summaryOf(campaignForest), summaryOf(companyForest)],
    status: 'ready',
    hasMore: true,
    onMore: fn(),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestList>;

export const Default: Story = {};

export const Loading: Story = { args: { forests: [], status: 'loading' } };

export const Empty: Story = { args: { forests: [], hasMore: false } };

export const Failed: Story = { args: { forests: [], status: 'failed' } };
