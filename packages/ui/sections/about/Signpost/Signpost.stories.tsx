import type { Meta, StoryObj } from '@storybook/react-vite';
import { Signpost } from './Signpost.tsx';

const meta: Meta<typeof Signpost> = {
  component: Signpost,
  args: {
    title: '¿A dónde quieres ir?',
    signs: [
      { label: 'Planta un arbolito', href: '/donar' },
      { label: 'Visita los proyectos de México, Colombia y Estados Unidos', href: '/proyectos' },
      { label: 'Escríbenos', href: '/contacto' },
    ],
  },
  parameters: { frame: 'card' },
};
export default meta;

export const Default: StoryObj<typeof Signpost> = {};
