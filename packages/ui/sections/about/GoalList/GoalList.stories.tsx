import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { GoalList } from './GoalList.tsx';

const meta: Meta<typeof GoalList> = {
  component: GoalList,
  args: {
    title: 'Objetivos que nos guían',
    intro: 'Nuestro trabajo busca aportar a estos.',
    items: [
      {
        number: 13,
        logo: picture('pages/sustainability/goal-13.svg'),
        title: 'Acción por el clima',
        description: 'Un bosque que crece captura carbono.',
      },
      {
        number: 15,
        logo: picture('pages/sustainability/goal-15.svg'),
        title: 'Vida de ecosistemas terrestres',
        description: LONG_TEXT,
      },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof GoalList> = {};
