import type { Meta, StoryObj } from '@storybook/react-vite';
import { brochure, edition } from '../../../storybook/experienceFixtures.ts';
import { picture } from '../../../storybook/fixtures.ts';
import { ChallengeActions } from '../ChallengeActions/ChallengeActions.tsx';
import { ChallengeKickoff } from './ChallengeKickoff.tsx';

const meta: Meta<typeof ChallengeKickoff> = {
  component: ChallengeKickoff,
  args: { edition, title: 'Lemon Challenge 2025', picture: picture('pages/lemon-challenge/landing.jpg') },
  render: (args) => (
    <ChallengeKickoff {...args}>
      <ChallengeActions edition={args.edition} brochure={brochure} isOver />
    </ChallengeKickoff>
  ),
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeKickoff> = {};
