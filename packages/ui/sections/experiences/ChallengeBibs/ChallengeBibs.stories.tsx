import type { Meta, StoryObj } from '@storybook/react-vite';
import { benefits } from '../../../storybook/experienceFixtures.ts';
import { ChallengeBibs } from './ChallengeBibs.tsx';

const meta: Meta<typeof ChallengeBibs> = {
  component: ChallengeBibs,
  args: { benefits },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeBibs> = {};
