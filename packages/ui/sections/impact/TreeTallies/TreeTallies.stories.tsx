import type { Meta, StoryObj } from '@storybook/react-vite';
import { counted, figuresOf, totalFigures } from './fixtures.ts';
import { TreeTallies } from './TreeTallies.tsx';

const meta: Meta<typeof TreeTallies> = { component: TreeTallies, args: { figures: totalFigures } };
export default meta;
type Story = StoryObj<typeof TreeTallies>;

export const Default: Story = {};

export const NotYetCounted: Story = { args: { figures: figuresOf(120, 8) } };

export const Millions: Story = {
  args: { figures: figuresOf(4_080_600, 260_400, counted(3_600_000, 2_880_400)) },
};
