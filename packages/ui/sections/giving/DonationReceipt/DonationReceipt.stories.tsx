import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import {
  donorActions,
  links,
  monthlyReceipt,
  oxxoReceipt,
  paidReceipt,
  payment,
  ready,
  transferReceipt,
  unpaidReceipt,
} from '../../../storybook/donationFixtures.ts';
import { presentReceipt, scheduledPresent } from '../../../storybook/presentFixtures.ts';
import { DonationReceipt } from './DonationReceipt.tsx';

const meta: Meta<typeof DonationReceipt> = {
  component: DonationReceipt,
  args: { ...links, ...donorActions, receipt: ready(paidReceipt), onRetry: fn() },
};
export default meta;
type Story = StoryObj<typeof DonationReceipt>;

const showing = (receipt: Receipt | null): Story => ({ args: { receipt: ready(receipt) } });

export const Default: Story = {};

export const JustSubscribed: Story = {
  args: { receipt: ready(monthlyReceipt), isNews: true },
  async play({ canvas }) {
    await canvas.findByRole('alert');
  },
};

export const OfAPresent: Story = {
  args: { receipt: ready(presentReceipt), onChangePresent: async () => scheduledPresent },
  async play({ canvas }) {
    await canvas.findByRole('heading', { level: 3 });
  },
};

export const WaitingForOxxo: Story = showing(oxxoReceipt);

export const WaitingForTransfer: Story = showing(transferReceipt);

export const ShortTransfer: Story = showing({ ...transferReceipt, unmatchedAmount: 10_000 });

export const ExcessTransfer: Story = showing({ ...paidReceipt, unmatchedAmount: 2_000 });

export const WaitingForProvider: Story = showing(unpaidReceipt('waiting'));

export const NotPaid: Story = showing(
  unpaidReceipt('pending', { checkoutUrl: 'https://example.org/checkout' }),
);

export const Declined: Story = showing(unpaidReceipt('failed'));

export const Expired: Story = showing(unpaidReceipt('expired'));

export const Replaced: Story = showing(unpaidReceipt('expired', { replacement: { receiptToken: null } }));

export const OpenedFromAnEarlierAttempt: Story = { args: { isReplacement: true } };

export const UnderReview: Story = showing(unpaidReceipt('review'));

export const VoidedByStaff: Story = showing(unpaidReceipt('refunded', { isCancelled: true }));

export const Refunded: Story = showing(
  unpaidReceipt('refunded', {
    payments: [{ ...payment, refunded: payment.amount, hasCertificate: false, taxReceipt: 'unavailable' }],
  }),
);

export const NoDonation: Story = showing(null);

export const Loading: Story = { args: { receipt: { status: 'loading' } } };

export const Failed: Story = { args: { receipt: { status: 'failed' } } };
