import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { AuditLog } from '../audit/AuditLog.tsx';
import { DeskPersonalData } from './DeskPersonalData.tsx';

const meta: Meta<typeof DeskPersonalData> = {
  component: DeskPersonalData,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=personalData' } },
};
export default meta;

type Story = StoryObj<typeof DeskPersonalData>;

export const Default: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), 'maria@example.org{Enter}');
    await userEvent.click(await canvas.findByRole('button', { name: /Borrar|Erase/ }));
    await expect(await canvas.findByRole('group')).toHaveFocus();
  },
};

export const Activity: Story = {
  parameters: { fake: { query: '?view=audit' } },
  render: () => <AuditLog />,
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};
