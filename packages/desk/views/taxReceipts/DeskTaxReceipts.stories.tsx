import { translated } from '@arbolitos/ui/storybook/translated.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DeskError } from '../../port/errors.ts';
import type { TaxReceipt } from '../../port/taxReceipts.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { taxReceipt } from '../../storybook/records.fixtures.ts';
import { DeskTaxReceipts } from './DeskTaxReceipts.tsx';

const meta: Meta<typeof DeskTaxReceipts> = {
  component: DeskTaxReceipts,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=taxReceipts' } },
};
export default meta;

type Story = StoryObj<typeof DeskTaxReceipts>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

const issued: TaxReceipt = {
  ...taxReceipt,
  issuedAt: taxReceipt.requestedAt,
  state: 'issued',
  mail: 'sent',
  invoicedAmount: taxReceipt.amount,
  cfdiId: '5FB2822E-396D-4725-8521-CDC4BDD20CCF',
};

export const NeedingWork: Story = {
  ...Default,
  parameters: {
    fake: {
      desk: {
        taxReceipts: {
          list: listOf<TaxReceipt, object>([
            { ...issued, paymentId: 'refunded', state: 'to_cancel', amount: 0 },
            { ...issued, paymentId: 'readdressed', mail: 'unsent', paymentCount: 3 },
          ]),
          resend: async () => ({ ...issued, mail: 'pending' }),
          markCancelled: async () => undefined,
        },
      },
    },
  },
};

export const WrongTotal: Story = {
  parameters: {
    fake: {
      desk: {
        taxReceipts: {
          attach: () =>
            Promise.reject(
              new DeskError('cfdi_wrong_total', { found: 130_000, expected: 13_000, currency: 'MXN' }),
            ),
        },
      },
    },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText(/^(Adjuntar|Attach) (?!varias|many)/));
    await userEvent.upload(canvas.getByLabelText(/PDF/), new File(['%PDF'], translated('factura.pdf')));
    await userEvent.upload(canvas.getByLabelText(/XML/), new File(['<a/>'], translated('factura.xml')));
    await userEvent.click(canvas.getByRole('button', { name: /^(Guardar|Save)/ }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/\$1,300.00 MXN.*\$130.00 MXN/);
  },
};
