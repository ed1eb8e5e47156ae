import type { Present } from '@arbolitos/domain/presents/records.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { scheduledPresent } from '../../../storybook/presentFixtures.ts';
import { PresentStatus } from './PresentStatus.tsx';

const meta: Meta<typeof PresentStatus> = {
  component: PresentStatus,
  tags: ['phone-only'],
  parameters: { frame: 'card' },
  args: {
    present: scheduledPresent,
    onChange: async ({ recipientEmail, sendOn }) => ({
      ...scheduledPresent,
      recipientEmail,
      ...(sendOn ? { sendOn } : { delivery: 'sending' }),
    }),
  },
};
export default meta;
type Story = StoryObj<typeof PresentStatus>;

const state = (changes: Partial<Present>): Story => ({
  args: { present: { ...scheduledPresent, message: null, ...changes } },
});

export const Default: Story = {};
export const Unpaid = state({ delivery: 'unpaid', code: null, treesLeft: 0 });
export const Sending = state({ delivery: 'sending' });
export const SentAndUsed = state({ delivery: 'sent', sentOn: scheduledPresent.sendOn, treesLeft: 0 });
export const Bounced = state({ delivery: 'failed', sendOn: '2020-05-10' });
export const Stopped = state({ delivery: 'stopped', treesLeft: 0 });
export const RecipientErased = state({ delivery: 'erased', recipientName: '', recipientEmail: null });
