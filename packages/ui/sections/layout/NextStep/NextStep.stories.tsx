import type { Meta, StoryObj } from '@storybook/react-vite';
import { NextStep } from './NextStep.tsx';

const meta: Meta<typeof NextStep> = {
  component: NextStep,
  args: {
    title: 'Así se ve en el terreno',
    text: 'Cada proyecto tiene su clima, su suelo y su gente.',
    button: 'Ver los proyectos',
    href: '/proyectos',
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof NextStep> = {};
