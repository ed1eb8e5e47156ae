import type { Meta, StoryObj } from '@storybook/react-vite';
import { links } from '../../../storybook/donationFixtures.ts';
import { aliveTree, deadTree, pine, unseenTree, waitingTree } from '../../../storybook/treeFixtures.ts';
import { TreeHero } from './TreeHero.tsx';

const meta: Meta<typeof TreeHero> = {
  component: TreeHero,
  tags: ['cover'],
  args: { ...links, tree: aliveTree, species: pine },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreeHero>;

export const Default: Story = {};

export const WithNoNameOrPhoto: Story = { args: { tree: unseenTree } };

export const Waiting: Story = {
  args: { tree: { ...waitingTree, name: 'Ahuehuetedetodalafamilia' }, species: undefined },
  tags: ['phone-only'],
};

export const Dead: Story = { args: { tree: deadTree }, tags: ['phone-only'] };
