import type { Meta, StoryObj } from '@storybook/react-vite';
import { edition } from '../../../storybook/experienceFixtures.ts';
import { picture } from '../../../storybook/fixtures.ts';
import { ChallengeVenue } from './ChallengeVenue.tsx';

const meta: Meta<typeof ChallengeVenue> = {
  component: ChallengeVenue,
  args: {
    edition,
    venue: {
      title: '¿Dónde y cuándo es?',
      text: 'Entre pinos y oyameles.',
      picture: picture('pages/lemon-challenge/place.jpg'),
    },
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeVenue> = {};
