import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { Activities } from './Activities.tsx';

const meta: Meta<typeof Activities> = {
  component: Activities,
  args: {
    heading: { title: 'Qué es lo que hacemos', intro: 'Plantar es apenas el principio.' },
    items: [
      {
        title: 'Conservación y restauración',
        text: 'Protegemos el bosque que sigue en pie.',
        picture: picture('pages/home/conservation.jpg'),
      },
      { title: 'Proyectos agroforestales', text: LONG_TEXT, picture: picture('pages/home/agroforestry.jpg') },
      {
        title: 'Proyectos de carbono',
        text: 'Medimos lo que guardan los bosques.',
        picture: picture('pages/home/carbon.jpg'),
      },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof Activities>;

export const Default: Story = {};
