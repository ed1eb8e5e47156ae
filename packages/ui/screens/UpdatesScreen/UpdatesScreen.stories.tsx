import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { screen } from '../../storybook/content.ts';
import { UpdatesScreen } from './UpdatesScreen.tsx';

const meta: Meta<typeof UpdatesScreen> = {
  component: UpdatesScreen,
  args: { consent: { status: 'ready', data: 'asked' }, onChoose: fn() },
  parameters: screen('updates'),
};
export default meta;

export const Default: StoryObj<typeof UpdatesScreen> = {};
