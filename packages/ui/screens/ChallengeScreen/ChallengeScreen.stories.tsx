import { challenge } from '@arbolitos/content-loader/generated/challenge.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from '../../storybook/content.ts';
import { ChallengeScreen, type ChallengeScreenProps } from './ChallengeScreen.tsx';

const meta: Meta<typeof ChallengeScreen> = {
  component: ChallengeScreen,
  args: { isOver: false },
  parameters: screen<ChallengeScreenProps>('lemonChallenge', (language) => {
    const { edition, rules, page } = challenge[language];
    return { edition, rules, page };
  }),
};
export default meta;

export const Default: StoryObj<typeof ChallengeScreen> = {};
