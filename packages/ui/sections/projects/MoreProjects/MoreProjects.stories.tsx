import type { Meta, StoryObj } from '@storybook/react-vite';
import { projects } from '../../../storybook/fixtures.ts';
import { MoreProjects } from './MoreProjects.tsx';

const meta: Meta<typeof MoreProjects> = {
  component: MoreProjects,
  args: { projects: projects.slice(1, 4) },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof MoreProjects>;

export const Default: Story = {};
