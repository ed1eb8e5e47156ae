import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { quietCare } from '../../storybook/care.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { today } from '../../storybook/records.fixtures.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { DeskToday } from './DeskToday.tsx';
import { FailedMail } from './FailedMail.tsx';

const meta: Meta<typeof DeskToday> = {
  component: DeskToday,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=today' } },
};
export default meta;

type Story = StoryObj<typeof DeskToday>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await canvas.findByRole('list', { name: /mensuales|monthly donors/ });
    await expect(await canvas.findAllByRole('heading', { level: 3 })).toHaveLength(3);
  },
};

const troubled = {
  ...today,
  mailAwaitingQuota: 312,
  refusingLimits: [{ bucket: 'wrong-gift-codes', since: '2025-06-15T16:20:00Z', refused: 1240 }],
};

/** No visit is due here, and no tree is to be replaced. */
export const WithWarnings: Story = {
  parameters: {
    fake: { query: '?view=today', desk: { today: { load: async () => troubled }, care: quietCare } },
  },
  play: async ({ canvas, canvasElement }) => {
    await canvas.findByRole('list', { name: /mensuales|monthly donors/ });
    await expect(await canvas.findByRole('alert')).toHaveTextContent('1,240');
    await waitFor(() => expect(canvasElement.querySelector('[href*="view=held"]')).toBeVisible());
  },
};

const pruned = listOf([
  {
    id: 'old',
    kind: 'donation-receipt',
    recipient: 'ana@example.org',
    status: 'failed' as const,
    isPruned: true,
    attempts: 1,
    lastError: 'Mailbox not found',
    createdAt: '2025-01-15T16:20:00Z',
  },
]);

/** An unsent e-mail whose text is past its retention period can only be discarded. */
export const PrunedMail: Story = {
  parameters: { fake: { query: '?view=mail', desk: { today: { failedMail: pruned } } } },
  render: () => <FailedMail />,
  play: async ({ canvas }) => {
    await canvas.findByRole('button', { name: /^(Descartar|Discard)/ });
    await expect(canvas.queryByRole('button', { name: /^(Enviar de nuevo|Send again)/ })).toBeNull();
  },
};
