import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import {
  answering,
  donorActions,
  monthlyReceipt,
  paidReceipt,
  ready,
} from '../../../storybook/donationFixtures.ts';
import { projectNames } from '../../../storybook/fixtures.ts';
import { DonorGifts } from './DonorGifts.tsx';

const meta: Meta<typeof DonorGifts> = {
  component: DonorGifts,
  args: {
    ...donorActions,
    projects: projectNames,
    gifts: ready({ email: 'maria@example.org', donations: [paidReceipt, monthlyReceipt] }),
    onSendLink: answering(null),
    onRetry: fn(),
  },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof DonorGifts>;

export const Default: Story = {};

export const LinkExpired: Story = { args: { gifts: ready('expired') } };

export const Failed: Story = { args: { gifts: { status: 'failed' } } };
