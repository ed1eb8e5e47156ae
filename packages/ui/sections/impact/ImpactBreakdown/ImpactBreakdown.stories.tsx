import type { Meta, StoryObj } from '@storybook/react-vite';
import { counted, figuresOf } from '../TreeTallies/fixtures.ts';
import { ImpactBreakdown } from './ImpactBreakdown.tsx';

const meta: Meta<typeof ImpactBreakdown> = {
  component: ImpactBreakdown,
  args: {
    by: 'project',
    rows: [
      { name: 'Santa Rita Tlahuapan', ...figuresOf(1_204_120, 180_310, counted(903_000, 742_520)) },
      { name: 'Cuatro Palos', ...figuresOf(301_480, 150) },
      { name: 'Cleveland', ...figuresOf(0, 12) },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ImpactBreakdown> = {};
