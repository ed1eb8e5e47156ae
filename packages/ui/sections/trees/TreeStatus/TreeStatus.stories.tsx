import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  aliveTree,
  deadTree,
  lostTree,
  project,
  treeInReview,
  treeToReplace,
  uncountedTree,
  unseenTree,
  waitingTree,
} from '../../../storybook/treeFixtures.ts';
import { TreeStatus } from './TreeStatus.tsx';

const meta: Meta<typeof TreeStatus> = {
  component: TreeStatus,
  args: { tree: aliveTree, project, form: 'conifer' },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreeStatus>;

export const Default: Story = {};

export const Waiting: Story = { args: { tree: waitingTree } };

export const NeverVisited: Story = { args: { tree: unseenTree }, tags: ['phone-only'] };

export const NotYetCounted: Story = { args: { tree: uncountedTree }, tags: ['phone-only'] };

export const NotFound: Story = { args: { tree: lostTree }, tags: ['phone-only'] };

export const InReview: Story = { args: { tree: treeInReview }, tags: ['phone-only'] };

export const AwaitingReplacement: Story = {
  args: { tree: treeToReplace, project: { ...project, plantingMonths: [4, 5, 10, 11] } },
  tags: ['phone-only'],
};

export const Dead: Story = { args: { tree: deadTree }, tags: ['phone-only'] };
