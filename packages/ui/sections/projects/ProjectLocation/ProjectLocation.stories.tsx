import { projects as realProjects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProjectLocation } from './ProjectLocation.tsx';

const meta: Meta<typeof ProjectLocation> = {
  component: ProjectLocation,
  args: { project: realProjects.es.at(0) },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectLocation>;

export const Default: Story = {};

export const SmallState: Story = {
  args: { project: realProjects.es.find(({ country }) => country === 'COLOMBIA') },
};
