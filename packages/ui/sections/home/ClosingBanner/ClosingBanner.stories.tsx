import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { ClosingBanner } from './ClosingBanner.tsx';

const meta: Meta<typeof ClosingBanner> = {
  component: ClosingBanner,
  args: {
    title: '¡Gracias por llegar hasta aquí!',
    text: 'El siguiente árbol puede ser el tuyo.',
    button: 'Planta un arbolito',
    href: '/donar',
    picture: picture('pages/home/banner.jpg'),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ClosingBanner>;

export const Default: Story = {};
