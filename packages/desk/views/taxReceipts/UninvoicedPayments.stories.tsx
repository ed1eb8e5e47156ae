import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { UninvoicedPayments } from './UninvoicedPayments.tsx';

const meta: Meta<typeof UninvoicedPayments> = {
  component: UninvoicedPayments,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=uninvoiced&from=2025-05-01&to=2025-05-31' } },
};
export default meta;

export const Default: StoryObj<typeof UninvoicedPayments> = {
  async play({ canvas }) {
    await expect(await canvas.findByText(/\$455\.00/)).toBeVisible();
    await expect(await canvas.findByText(/^5FB2822E/)).toBeVisible();
  },
};
