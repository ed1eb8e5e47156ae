import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { CampProgram } from './CampProgram.tsx';

const meta: Meta<typeof CampProgram> = {
  component: CampProgram,
  args: {
    program: {
      title: 'Dos campamentos',
      intro: 'Qué hacer en cada estado.',
      sites: [
        {
          state: 'Querétaro',
          place: 'Pinal de Amoles',
          activities: ['Plantación', 'Terrazas'],
          courses: ['Del vivero al monte'],
          excursions: ['Mirador de Cuatro Palos'],
        },
        {
          state: 'Puebla',
          place: 'Santa Rita Tlahuapan',
          activities: [LONG_TEXT],
          courses: ['Objetos nodriza'],
          excursions: ['Luciérnagas'],
        },
      ],
    },
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof CampProgram> = {};
