import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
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
