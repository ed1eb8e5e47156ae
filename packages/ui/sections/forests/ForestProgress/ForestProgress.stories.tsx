import type { Meta, StoryObj } from '@storybook/react-vite';
import { ForestProgress } from './ForestProgress.tsx';

const meta: Meta<typeof ForestProgress> = {
  component: ForestProgress,
  args: { trees: 640, goal: 1000 },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof ForestProgress>;

export const Default: Story = {};

export const Empty: Story = { args: { trees: 0, goal: 20 } };

export const FirstOfTwenty: Story = { args: { trees: 1, goal: 20 } };

export const FirstOfVeryMany: Story = { args: { trees: 1, goal: 100_000 } };

export const OneShort: Story = { args: { trees: 4, goal: 5 } };

export const Reached: Story = { args: { trees: 20, goal: 20 } };

export const Beyond: Story = { args: { trees: 1800, goal: 1000 } };

export const Compact: Story = { args: { compact: true } };
