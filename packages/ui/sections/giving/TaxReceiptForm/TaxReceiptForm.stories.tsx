import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { answering, paidReceipt, refusing } from '../../../storybook/donationFixtures.ts';
import { standingRequests, taxRequests } from './taxRequests.fixtures.ts';
import { TaxReceiptForm } from './TaxReceiptForm.tsx';

const meta: Meta<typeof TaxReceiptForm> = {
  component: TaxReceiptForm,
  args: { onRequest: answering({ paymentCount: 1 }) },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof TaxReceiptForm>;

const linked = { donation: { confirmationId: paidReceipt.confirmationId, email: 'maria@example.org' } };

const send: Story['play'] = async ({ canvas, userEvent }) => {
  await userEvent.click(canvas.getByRole('textbox', { name: /^RFC/ }));
  for (const text of ['NUMJ800101AB1', 'María José Ñúñez', '06700']) {
    await userEvent.paste(text);
    await userEvent.tab();
  }
  await userEvent.selectOptions(canvas.getByRole('combobox', { name: /r[ée]gime/i }), '605');
  await userEvent.click(canvas.getByRole('button'));
};

export const Default: Story = {};

export const WithErrors: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await waitFor(() => expect(canvas.getByRole('group')).toHaveFocus());
  },
};

export const Refused: Story = {
  args: { ...linked, onRequest: refusing({ error: 'not_paid' }) },
  async play(context) {
    await send(context);
    await context.canvas.findByRole('alert');
  },
};

export const Sent: Story = {
  args: linked,
  async play(context) {
    await send(context);
    await context.canvas.findByRole('button', { name: /^Corre/ });
  },
};

export const WithWarnings: Story = {
  args: linked,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('textbox', { name: /^RFC/ }));
    await userEvent.paste('VPE010203AB1');
    await userEvent.tab();
    await userEvent.paste('Vivero Peñón, S.A. de C.V.');
  },
};

export const Requested: Story = { args: { linked: { status: 'ready', data: taxRequests('requested') } } };

export const SeveralMonths: Story = {
  args: {
    linked: { status: 'ready', data: { ...taxRequests('void', 'issued', 'issued'), unrequestedPayments: 1 } },
  },
};

export const EveryMonth: Story = {
  args: {
    linked: { status: 'ready', data: standingRequests() },
    onStopRenewals: answering({ ...standingRequests(), standing: null }),
  },
};

export const LinkExpired: Story = { args: { linked: { status: 'ready', data: 'expired' } } };
