import type { Meta, StoryObj } from '@storybook/react-vite';
import { figuresOf } from '../../impact/TreeTallies/fixtures.ts';
import { projectFigures } from './fixtures.ts';
import { ProjectFigures } from './ProjectFigures.tsx';

const meta: Meta<typeof ProjectFigures> = {
  component: ProjectFigures,
  args: { slug: 'patamban', load: async () => projectFigures },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectFigures>;

export const Default: Story = {};

export const NothingPlantedYet: Story = {
  args: { load: async () => ({ figures: figuresOf(0, 36), plantings: [] }) },
};

export const Empty: Story = { args: { load: async () => ({ figures: figuresOf(0), plantings: [] }) } };

export const Loading: Story = { args: { load: () => new Promise(() => {}) } };

export const Failed: Story = { args: { load: () => Promise.reject(new Error('No network')) } };
