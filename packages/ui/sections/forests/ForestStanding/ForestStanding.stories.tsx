import type { Meta, StoryObj } from '@storybook/react-vite';
import { ForestStanding } from './ForestStanding.tsx';

const meta: Meta<typeof ForestStanding> = {
  component: ForestStanding,
  args: { forest: { trees: 24, goal: 20, daysLeft: 12, isOpen: true } },
};
export default meta;
type Story = StoryObj<typeof ForestStanding>;

export const Default: Story = {};

export const LastDay: Story = { args: { forest: { trees: 8, goal: 20, daysLeft: 1, isOpen: true } } };
