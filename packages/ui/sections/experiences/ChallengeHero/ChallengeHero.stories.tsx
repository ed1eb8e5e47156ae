import type { Meta, StoryObj } from '@storybook/react-vite';
import { edition } from '../../../storybook/experienceFixtures.ts';
import { picture } from '../../../storybook/fixtures.ts';
import { ChallengeHero } from './ChallengeHero.tsx';

const meta: Meta<typeof ChallengeHero> = {
  component: ChallengeHero,
  args: { edition, picture: picture('pages/lemon-challenge/hero.jpg') },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeHero> = {};
