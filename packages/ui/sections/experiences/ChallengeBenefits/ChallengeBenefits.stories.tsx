import type { Meta, StoryObj } from '@storybook/react-vite';
import { benefits } from '../../../storybook/experienceFixtures.ts';
import { picture } from '../../../storybook/fixtures.ts';
import { ChallengeBenefits } from './ChallengeBenefits.tsx';

const meta: Meta<typeof ChallengeBenefits> = {
  component: ChallengeBenefits,
  args: { benefits: { ...benefits, picture: picture('pages/lemon-challenge/team.jpg') } },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeBenefits> = {};
