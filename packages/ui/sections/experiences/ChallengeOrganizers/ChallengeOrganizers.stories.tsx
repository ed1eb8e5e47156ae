import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { ChallengeOrganizers } from './ChallengeOrganizers.tsx';

const meta: Meta<typeof ChallengeOrganizers> = {
  component: ChallengeOrganizers,
  args: {
    organizers: {
      title: 'Organizadores',
      items: [
        { name: 'Liga Raizal', logo: picture('pages/lemon-challenge/liga-raizal.svg') },
        { name: 'Club Cumbrela', logo: picture('pages/lemon-challenge/club-cumbrela.svg') },
      ],
    },
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeOrganizers> = {};
