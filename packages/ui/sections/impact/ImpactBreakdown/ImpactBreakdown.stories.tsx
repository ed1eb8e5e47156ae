import type { Meta, StoryObj } from '@storybook/react-vite';
import { counted, figuresOf } from '../TreeTallies/fixtures.ts';
import { ImpactBreakdown } from './ImpactBreakdown.tsx';

function row(name: string, ...figures: Parameters<typeof figuresOf>) {
  const { given, waiting, planted, survival } = figuresOf(...figures);
  return { name, given, waiting, planted, survival };
}

const meta: Meta<typeof ImpactBreakdown> = {
  component: ImpactBreakdown,
  args: {
    by: 'project',
    rows: [
      row('Santa Rita Tlahuapan', 1_204_120, 180_310, counted(903_000, 742_520)),
      row('Cuatro Palos', 301_480, 150),
      row('Cleveland', 0, 12),
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ImpactBreakdown> = {};
