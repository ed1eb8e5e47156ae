import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { StatementHero } from './StatementHero.tsx';

const meta: Meta<typeof StatementHero> = {
  component: StatementHero,
  args: {
    title: 'Plantamos con quienes verán crecer el bosque',
    text: 'Llegamos a escuchar y volvemos para cuidar.',
    picture: picture('pages/about/hero.jpg'),
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof StatementHero> = {};
