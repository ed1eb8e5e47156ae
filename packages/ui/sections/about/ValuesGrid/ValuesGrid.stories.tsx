import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { ValuesGrid } from './ValuesGrid.tsx';

const meta: Meta<typeof ValuesGrid> = {
  component: ValuesGrid,
  args: {
    title: 'Nuestros valores',
    intro: 'Lo que llevamos a cada plantación.',
    items: [
      { icon: picture('pages/about/joy.svg').src, title: 'Alegría', description: 'Plantar es una fiesta.' },
      { icon: picture('pages/about/together.svg').src, title: 'En Colectivo', description: LONG_TEXT },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ValuesGrid>;

export const Default: Story = {};

export const WithEmoji: Story = {
  args: { items: [{ icon: '🌱', title: 'Optimismo', description: 'Vemos el bosque que viene.' }] },
};
