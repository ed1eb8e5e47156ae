import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { Timeline } from './Timeline.tsx';

const meta: Meta<typeof Timeline> = {
  component: Timeline,
  tags: ['cover'],
  args: {
    title: 'Nuestra historia',
    intro: 'Primero la raíz, después las ramas.',
    events: [
      { year: 2014, title: 'Echamos raíces', description: 'La primera plantación.' },
      { year: 2019, title: 'Una rama al norte', description: LONG_TEXT },
      { year: 2025, title: 'Hojas nuevas', description: 'Estrenamos marca.' },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof Timeline> = {};
