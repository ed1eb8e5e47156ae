import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { laterRegistrations, messages, registration } from '../../storybook/records.fixtures.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { DeskInbox } from './DeskInbox.tsx';
import { Registrations } from './Registrations.tsx';

const meta: Meta<typeof DeskInbox> = {
  component: DeskInbox,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=messages' } },
};
export default meta;

type Story = StoryObj<typeof DeskInbox>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

const enquiries = messages.slice(0, 1).map((message) => ({
  ...message,
  isCompany: true,
  message: 'Somos 80 personas y queremos un bosque para el aniversario de la empresa.',
}));

export const FromCompanies: Story = {
  parameters: {
    fake: { query: '?view=messages&sender=company', desk: { inbox: { messages: listOf(enquiries) } } },
  },
  tags: ['phone-only'],
  play: Default.play,
};

export const SignUps: Story = {
  parameters: { fake: { query: '?view=registrations' } },
  render: () => <Registrations />,
  play: Default.play,
};

export const SignUpsOfAnEdition: Story = {
  parameters: {
    fake: {
      query: '?view=registrations&edition=2027',
      desk: { inbox: { registrations: listOf([...laterRegistrations, registration]) } },
    },
  },
  render: SignUps.render,
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(2),
};
