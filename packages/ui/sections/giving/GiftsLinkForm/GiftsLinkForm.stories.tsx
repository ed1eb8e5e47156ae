import type { Meta, StoryObj } from '@storybook/react-vite';
import { answering } from '../../../storybook/donationFixtures.ts';
import { GiftsLinkForm } from './GiftsLinkForm.tsx';

const meta: Meta<typeof GiftsLinkForm> = {
  component: GiftsLinkForm,
  args: { onSendLink: answering(null) },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof GiftsLinkForm>;

export const Default: Story = {};

export const Sent: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), 'maria@example.org{Enter}');
    await canvas.findByRole('alert');
  },
};
