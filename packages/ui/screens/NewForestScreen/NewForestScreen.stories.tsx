import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { screen } from '../../storybook/content.ts';
import { NewForestScreen, type NewForestScreenProps } from './NewForestScreen.tsx';

const meta: Meta<typeof NewForestScreen> = {
  component: NewForestScreen,
  args: { onOpen: fn() },
  parameters: screen<NewForestScreenProps>('newForest', (language) => ({
    pictures: forestPictures[language],
  })),
};
export default meta;

export const Default: StoryObj<typeof NewForestScreen> = {};
