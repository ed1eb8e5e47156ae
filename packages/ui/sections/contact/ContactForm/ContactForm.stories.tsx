import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { translated } from '../../../storybook/translated.ts';
import { ContactForm } from './ContactForm.tsx';

const meta: Meta<typeof ContactForm> = {
  component: ContactForm,
  tags: ['cover'],
  args: { onSend: fn(async () => 'sent' as const) },
};
export default meta;
type Story = StoryObj<typeof ContactForm>;

const VALUES = ['María José Ñúñez', 'maria@example.org', '55 1234 5678', 'Quiero plantar con mi escuela.'];

const send: Story['play'] = async ({ canvas, userEvent, args }) => {
  for (const [index, field] of canvas.getAllByRole('textbox').entries()) {
    await userEvent.click(field);
    await userEvent.paste(translated(VALUES[index]));
  }
  await userEvent.click(canvas.getByRole('button'));
  await waitFor(() => expect(args.onSend).toHaveBeenCalledOnce());
};

export const Default: Story = {};

export const WithErrors: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await waitFor(() => expect(canvas.getByRole('group')).toHaveFocus());
  },
};

export const Sending: Story = { args: { onSend: fn(() => new Promise<never>(() => undefined)) }, play: send };

const sendAndSeeToast: Story['play'] = async (context) => {
  await send(context);
  await context.canvas.findByRole('alert');
};

export const Sent: Story = { play: sendAndSeeToast };

export const Failed: Story = { args: { onSend: fn(async () => 'failed' as const) }, play: sendAndSeeToast };

export const OfferingUpdates: Story = { args: { offersUpdates: true }, tags: ['phone-only'] };
