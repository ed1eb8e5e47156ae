import type { Meta, StoryObj } from '@storybook/react-vite';
import { projectNames } from '../../../storybook/fixtures.ts';
import { donorTrees } from '../TreeMap/fixtures.ts';
import { TreesWhere } from './TreesWhere.tsx';

const meta: Meta<typeof TreesWhere> = {
  component: TreesWhere,
  args: { title: 'Dónde están tus arbolitos', trees: donorTrees, projects: projectNames },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof TreesWhere>;

export const Default: Story = {};
