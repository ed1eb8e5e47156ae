import type { Meta, StoryObj } from '@storybook/react-vite';
import { project, replacedTree, waitingTree } from '../../../storybook/treeFixtures.ts';
import { TreeTimeline } from './TreeTimeline.tsx';

const meta: Meta<typeof TreeTimeline> = {
  component: TreeTimeline,
  args: { tree: replacedTree, projects: [project] },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreeTimeline>;

export const Default: Story = {};

export const Waiting: Story = { args: { tree: waitingTree }, tags: ['phone-only'] };
