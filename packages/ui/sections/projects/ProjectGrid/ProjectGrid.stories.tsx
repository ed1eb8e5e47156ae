import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { patamban, projects } from '../../../storybook/fixtures.ts';
import { ProjectGrid } from './ProjectGrid.tsx';

const meta: Meta<typeof ProjectGrid> = {
  component: ProjectGrid,
  args: { projects, onFilter: fn() },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectGrid>;

export const Default: Story = {};

export const Filtered: Story = { args: { country: 'COLOMBIA' } };

export const Empty: Story = { args: { projects: [patamban], country: 'COLOMBIA' } };
