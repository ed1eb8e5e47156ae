import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { species } from '@arbolitos/content-loader/generated/species.ts';
import { treeProject } from '@arbolitos/domain/content/treeProject.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { growingTree } from '../../sections/trees/TreeTimeline/fixtures.ts';
import { screen } from '../../storybook/content.ts';
import { answering, donors, links, ready } from '../../storybook/donationFixtures.ts';
import { TreeScreen, type TreeScreenProps } from './TreeScreen.tsx';

const meta: Meta<typeof TreeScreen> = {
  component: TreeScreen,
  args: {
    tree: growingTree,
    origin: links.origin,
    donors: ready(donors),
    onSearch: fn(),
    onSendLink: answering(null),
  },
  parameters: screen<TreeScreenProps>('myTrees', (language) => ({
    projects: projects[language].map(treeProject),
    species: species[language],
  })),
};
export default meta;
type Story = StoryObj<typeof TreeScreen>;

export const Default: Story = {};
