import type { Meta, StoryObj } from '@storybook/react-vite';
import { projectNames } from '../../../storybook/fixtures.ts';
import { plantedTrees } from '../../../storybook/forestFixtures.ts';
import { ForestTrees } from './ForestTrees.tsx';

const meta: Meta<typeof ForestTrees> = {
  component: ForestTrees,
  args: { planted: plantedTrees, projects: projectNames },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestTrees>;

export const Default: Story = {};

export const JustPlanted: Story = { args: { planted: { ...plantedTrees, survival: null, photoUrls: [] } } };
