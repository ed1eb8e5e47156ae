import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { screen } from '../../storybook/content.ts';
import { StopNewsScreen } from './StopNewsScreen.tsx';

const meta: Meta<typeof StopNewsScreen> = {
  component: StopNewsScreen,
  args: { choice: { status: 'ready', data: 'stopped' }, onChoose: fn() },
  parameters: screen('stopNews'),
};
export default meta;

export const Default: StoryObj<typeof StopNewsScreen> = {};
