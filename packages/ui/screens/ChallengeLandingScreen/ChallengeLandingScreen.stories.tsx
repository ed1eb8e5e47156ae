import { challenge } from '@arbolitos/content-loader/generated/challenge.ts';
import { editionPages } from '@arbolitos/content-loader/generated/editionPages.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from '../../storybook/content.ts';
import { ChallengeLandingScreen, type ChallengeLandingScreenProps } from './ChallengeLandingScreen.tsx';

const meta: Meta<typeof ChallengeLandingScreen> = {
  component: ChallengeLandingScreen,
  args: { isOver: false },
  parameters: screen<ChallengeLandingScreenProps>('challengeLanding', (language, year) => {
    const { edition, rules, landing } =
      editionPages[language].find((pages) => String(pages.edition.year) === year) ?? challenge[language];
    return { edition, rules, landing };
  }),
};
export default meta;

export const Default: StoryObj<typeof ChallengeLandingScreen> = {};
