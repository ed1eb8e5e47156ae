import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { WorkArea } from './WorkArea.tsx';

const meta: Meta<typeof WorkArea> = {
  component: WorkArea,
  args: {
    anchor: 'conservacion',
    title: 'Conservación',
    subtitle: 'Cuidar lo que queda',
    description: 'Restaurar es mucho más que plantar.',
    image: picture('pages/work-areas/conservation.jpg'),
    steps: [
      { number: 1, title: 'Leer el terreno', description: LONG_TEXT },
      { number: 2, title: 'Volver y cuidar', description: 'Reponemos los árboles que no prendieron.' },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof WorkArea> = {};
