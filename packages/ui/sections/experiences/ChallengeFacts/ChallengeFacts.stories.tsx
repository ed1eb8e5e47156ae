import type { Meta, StoryObj } from '@storybook/react-vite';
import { edition } from '../../../storybook/experienceFixtures.ts';
import { ChallengeFacts } from './ChallengeFacts.tsx';

const meta: Meta<typeof ChallengeFacts> = {
  component: ChallengeFacts,
  args: { edition },
  parameters: { frame: 'card' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeFacts> = {};
