import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { color } from '../../tokens/tokens.ts';
import { BarChart } from './BarChart.tsx';

const meta: Meta<typeof BarChart> = {
  component: BarChart,
  args: {
    title: 'Árboles por año',
    labels: ['2023', '2024', '2025'],
    series: [
      { name: 'Donados', fill: color.stone, values: [1800, 3400, 2100] },
      { name: 'Plantados', fill: color.leaf, values: [1500, 3100, 900] },
    ],
    format: formatCount,
  },
  parameters: { frame: 'card' },
};
export default meta;

export const Default: StoryObj<typeof BarChart> = {};
