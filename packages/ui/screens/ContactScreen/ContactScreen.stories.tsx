import { intros } from '@arbolitos/content-loader/generated/intros.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { screen } from '../../storybook/content.ts';
import { ContactScreen, type ContactScreenProps } from './ContactScreen.tsx';

const meta: Meta<typeof ContactScreen> = {
  component: ContactScreen,
  args: { onSend: fn(async () => 'sent' as const) },
  parameters: screen<ContactScreenProps>('contact', (language) => ({ intro: intros[language].contact })),
};
export default meta;

export const Default: StoryObj<typeof ContactScreen> = {};

export const FromACompany: StoryObj<typeof ContactScreen> = { args: { isCompany: true } };
