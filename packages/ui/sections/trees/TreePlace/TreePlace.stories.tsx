import type { Meta, StoryObj } from '@storybook/react-vite';
import { aliveTree, project, uncountedTree } from '../../../storybook/treeFixtures.ts';
import { TreePlace } from './TreePlace.tsx';

const meta: Meta<typeof TreePlace> = {
  component: TreePlace,
  args: { tree: aliveTree, project },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreePlace>;

export const Default: Story = {};

export const OnlyItsProject: Story = { args: { tree: uncountedTree }, tags: ['phone-only'] };
