import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { RegistrationForm, type RegistrationFormProps } from './RegistrationForm.tsx';

const meta: Meta<typeof RegistrationForm> = {
  component: RegistrationForm,
  args: { onSend: fn(async () => 'sent' as const) },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof RegistrationForm>;

/** Sends the form without a team name, and waits for its toast unless the answer never comes. */
function submitted(answer?: Awaited<ReturnType<RegistrationFormProps['onSend']>>): Story {
  return {
    args: { onSend: fn(async () => answer ?? new Promise<never>(() => undefined)) },
    async play({ canvas, userEvent }) {
      canvas.getAllByRole('textbox')[0]?.focus();
      for (const text of ['Ana Ruiz', 'ana@example.org', '55 1234 5678']) {
        await userEvent.paste(text);
        await userEvent.tab();
      }
      await userEvent.keyboard('{Enter}');
      if (answer) await canvas.findByRole('alert');
      else await waitFor(() => expect(canvas.getByRole('button')).toHaveAttribute('aria-disabled', 'true'));
    },
  };
}

export const Default: Story = {};

export const WithErrors: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await waitFor(() => expect(canvas.getByRole('group')).toHaveFocus());
  },
};

export const Sending: Story = submitted();

export const Sent: Story = submitted('sent');

export const Failed: Story = submitted('failed');
