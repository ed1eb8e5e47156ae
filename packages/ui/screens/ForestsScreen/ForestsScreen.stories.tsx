import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { screen } from '../../storybook/content.ts';
import { campaignForest, companyForest, memorialForest } from '../../storybook/forestFixtures.ts';
import { ForestsScreen } from './ForestsScreen.tsx';

const meta: Meta<typeof ForestsScreen> = {
  component: ForestsScreen,
  args: {
    forests: [campaignForest, companyForest, memorialForest],
    status: 'ready',
    hasMore: false,
    onMore: fn(),
  },
  parameters: screen('forests'),
};
export default meta;

export const Default: StoryObj<typeof ForestsScreen> = {};
