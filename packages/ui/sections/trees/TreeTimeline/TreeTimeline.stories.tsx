import type { Meta, StoryObj } from '@storybook/react-vite';
import { projectNames } from '../../../storybook/fixtures.ts';
import { waitingTree } from '../../../storybook/treeFixtures.ts';
import { replantedTree } from './fixtures.ts';
import { TreeTimeline } from './TreeTimeline.tsx';

const meta: Meta<typeof TreeTimeline> = {
  component: TreeTimeline,
  args: { tree: replantedTree, projects: projectNames.slice(0, 1) },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreeTimeline>;

export const Default: Story = {};

export const Waiting: Story = { args: { tree: waitingTree }, tags: ['phone-only'] };
