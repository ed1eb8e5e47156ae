import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { NotFound } from './NotFound.tsx';

const meta: Meta<typeof NotFound> = {
  component: NotFound,
  tags: ['cover'],
  args: {
    intro: {
      title: 'Página no encontrada',
      subtitle: 'Este sendero no lleva a ninguna parte.',
      picture: picture('pages/not-found/hero.jpg'),
    },
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof NotFound>;

export const Default: Story = {};
