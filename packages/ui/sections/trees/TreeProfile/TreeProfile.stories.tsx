import type { Meta, StoryObj } from '@storybook/react-vite';
import { donatedTree, links, plantedTree } from '../../../storybook/donationFixtures.ts';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { TreeProfile } from './TreeProfile.tsx';

const meta: Meta<typeof TreeProfile> = {
  component: TreeProfile,
  args: { ...links, tree: plantedTree },
};
export default meta;
type Story = StoryObj<typeof TreeProfile>;

export const Default: Story = {};

export const Donated: Story = { args: { tree: { ...donatedTree(1), projectSlug: null } } };

export const PlantedWithoutItsPhoto: Story = {
  args: { tree: { ...plantedTree, name: 'Ahuehuetedetodalafamilia', place: LONG_TEXT, photoUrl: null } },
};
