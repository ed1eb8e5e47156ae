import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskLedger } from './DeskLedger.tsx';

const meta: Meta<typeof DeskLedger> = {
  component: DeskLedger,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=ledger' } },
};
export default meta;

export const Default: StoryObj<typeof DeskLedger> = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('rowheader')).toHaveLength(5),
};
