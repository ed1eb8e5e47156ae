import type { Meta, StoryObj } from '@storybook/react-vite';
import { donatedTrees, gift, plantedTree } from '../../../storybook/donationFixtures.ts';
import { TreeGrid } from './TreeGrid.tsx';

const meta: Meta<typeof TreeGrid> = {
  component: TreeGrid,
  args: { trees: [...gift.trees, ...donatedTrees(3, 3)] },
};
export default meta;
type Story = StoryObj<typeof TreeGrid>;

export const Default: Story = {};

export const One: Story = { args: { trees: [plantedTree] } };
