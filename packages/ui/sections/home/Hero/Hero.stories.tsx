import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { Hero } from './Hero.tsx';

const meta: Meta<typeof Hero> = {
  component: Hero,
  tags: ['cover'],
  args: {
    title: 'Plantemos árboles y cuidemos al planeta',
    text: 'Restauramos bosques junto a las comunidades que los habitan.',
    button: 'Hagámoslo juntos',
    href: '/contacto',
    picture: picture('pages/home/hero.jpg'),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof Hero>;

export const Default: Story = {};

export const LongText: Story = { args: { title: LONG_TEXT.slice(0, 72), text: LONG_TEXT } };
