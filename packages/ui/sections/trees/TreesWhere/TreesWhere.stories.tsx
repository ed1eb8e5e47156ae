import type { Meta, StoryObj } from '@storybook/react-vite';
import { projects } from '../../../storybook/fixtures.ts';
import { donorTrees } from '../TreeMap/fixtures.ts';
import { TreesWhere } from './TreesWhere.tsx';

const meta: Meta<typeof TreesWhere> = {
  component: TreesWhere,
  args: { title: 'Dónde están tus arbolitos', trees: donorTrees, projects },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof TreesWhere>;

export const Default: Story = {};
