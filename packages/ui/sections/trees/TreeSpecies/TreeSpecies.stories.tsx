import type { Meta, StoryObj } from '@storybook/react-vite';
import { pine } from '../../../storybook/treeFixtures.ts';
import { TreeSpecies } from './TreeSpecies.tsx';

const meta: Meta<typeof TreeSpecies> = {
  component: TreeSpecies,
  args: { species: pine },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreeSpecies>;

export const Default: Story = {};
