import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { EmailOffer } from './EmailOffer.tsx';

const meta: Meta<typeof EmailOffer> = {
  component: EmailOffer,
  args: { email: 'ana@gmial.com', onTake: fn() },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;

export const Default: StoryObj<typeof EmailOffer> = {};
