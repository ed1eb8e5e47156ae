import type { Meta, StoryObj } from '@storybook/react-vite';
import { donatedTree, donatedTrees, gift, plantedTree } from '../../../storybook/donationFixtures.ts';
import { aliveTree, lostTree, treeInReview, treeToReplace } from '../../../storybook/treeFixtures.ts';
import { TreeGrid } from './TreeGrid.tsx';

const meta: Meta<typeof TreeGrid> = {
  component: TreeGrid,
  args: { trees: [...gift.trees, ...donatedTrees(3, 3)] },
};
export default meta;
type Story = StoryObj<typeof TreeGrid>;

export const Default: Story = {};

export const One: Story = { args: { trees: [plantedTree] } };

export const AfterVisits: Story = {
  args: {
    trees: [aliveTree, lostTree, treeInReview, treeToReplace].map((tree, index) => ({
      ...tree,
      id: donatedTree(index).id,
    })),
  },
  tags: ['phone-only'],
};
