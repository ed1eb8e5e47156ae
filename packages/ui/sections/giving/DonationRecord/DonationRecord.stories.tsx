import type { DonationSummary } from '@arbolitos/domain/donations/api.ts';
import { donationSummary } from '@arbolitos/domain/donations/shapes.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { donorActions, monthlyReceipt, paidReceipt, refusing } from '../../../storybook/donationFixtures.ts';
import { projectNames } from '../../../storybook/fixtures.ts';
import { DonationRecord } from './DonationRecord.tsx';

const paidSummary = Object.fromEntries(
  Object.entries(paidReceipt).filter(([field]) => field in donationSummary.shape),
) as DonationSummary;

const meta: Meta<typeof DonationRecord> = {
  component: DonationRecord,
  args: {
    ...donorActions,
    projects: projectNames,
    donation: monthlyReceipt,
    heading: <h2>Donación mensual</h2>,
  },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof DonationRecord>;

export const Default: Story = {};

export const InAForest: Story = {
  args: {
    donation: {
      ...monthlyReceipt,
      forest: {
        slug: 'bosque-de-la-escuela',
        language: 'es',
        title: 'Un bosque para la escuela',
        titleEn: null,
      },
    },
  },
};

export const AskingToCancel: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Cancel/ }));
    await canvas.findByRole('button', { name: /^No/ });
  },
};

export const Cancelled: Story = { args: { donation: { ...monthlyReceipt, subscription: 'cancelled' } } };

export const OneMonthRefunded: Story = {
  args: {
    donation: {
      ...monthlyReceipt,
      payments: monthlyReceipt.payments.map((paid) =>
        paid.number === 2 ? { ...paid, refunded: paid.amount, hasCertificate: false } : paid,
      ),
    },
  },
};

export const RenewalFailed: Story = { args: { donation: { ...monthlyReceipt, subscription: 'past_due' } } };

export const CertificateFailed: Story = {
  args: {
    donation: paidSummary,
    heading: <h2>Arbolito con foto</h2>,
    onCertificate: refusing({ error: 'unreachable' }),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await canvas.findByRole('alert');
  },
};
