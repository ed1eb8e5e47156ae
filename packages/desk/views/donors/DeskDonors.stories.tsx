import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskDonors } from './DeskDonors.tsx';
import { DonorRecord } from './DonorRecord.tsx';

const meta: Meta<typeof DeskDonors> = {
  component: DeskDonors,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=donors' } },
};
export default meta;

type Story = StoryObj<typeof DeskDonors>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(2),
};

export const OneDonor: Story = {
  render: () => <DonorRecord id="maria" />,
  parameters: { fake: { query: '?view=donor' } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('tab', { name: /^(Correos|Mail)$/ }));
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(2);
  },
};
