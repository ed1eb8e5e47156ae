import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { refuse } from '../../storybook/tables.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskAction } from './DeskAction.tsx';

const meta: Meta<typeof DeskAction> = {
  component: DeskAction,
  decorators: [atDesk],
  args: { label: 'Reenviar recibo', run: async () => undefined },
};
export default meta;

type Story = StoryObj<typeof DeskAction>;

export const Default: Story = {};

export const Refused: Story = {
  args: { run: refuse('unreachable') },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await canvas.findByRole('alert')).toBeVisible();
  },
};
