import { transparency } from '@arbolitos/content-loader/generated/transparency.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { reports } from '../../sections/about/ReportList/fixtures.ts';
import { screen } from '../../storybook/content.ts';
import { TransparencyScreen, type TransparencyScreenProps } from './TransparencyScreen.tsx';

const meta: Meta<typeof TransparencyScreen> = {
  component: TransparencyScreen,
  args: { reports: { status: 'ready', data: reports }, onRetry: fn() },
  parameters: screen<TransparencyScreenProps>('transparency', (language) => ({
    page: transparency[language],
  })),
};
export default meta;

export const Default: StoryObj<typeof TransparencyScreen> = {};
