import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { CampHero } from './CampHero.tsx';

const meta: Meta<typeof CampHero> = {
  component: CampHero,
  tags: ['cover'],
  args: {
    hero: {
      title: 'Lemon Camp',
      subtitle: 'Unos días al ritmo del bosque.',
      picture: picture('pages/lemon-camp/hero.jpg'),
    },
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof CampHero> = {};
