import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { MEMBER } from '../../storybook/desk.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { fakeMembers, invitation, member } from '../../storybook/members.fixtures.ts';
import type { DeskMember } from '../../port/members.ts';
import { DeskMembers } from './DeskMembers.tsx';

const query = '?view=members';
const withTeam = (...team: DeskMember[]) => ({ fake: { query, desk: { members: fakeMembers(team) } } });

const meta: Meta<typeof DeskMembers> = {
  component: DeskMembers,
  decorators: [atDesk],
  parameters: { fake: { query } },
};
export default meta;

type Story = StoryObj<typeof DeskMembers>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(3),
};

export const Inviting: Story = {
  parameters: withTeam({ ...member, email: MEMBER.email, isLastAdmin: true }),
  play: async ({ canvas, userEvent }) => {
    await canvas.findByRole('listitem');
    await userEvent.click(canvas.getByRole('button', { name: /Invit/ }));
    await expect(canvas.getByRole('group')).toHaveFocus();
  },
};

export const InvitationsThatFailed: Story = {
  parameters: withTeam(
    { ...invitation, email: 'itzel@exampel.org', status: 'undelivered' },
    {
      ...invitation,
      email: 'tomas@example.org',
      role: 'office',
      status: 'expired',
      expiresAt: '2025-08-11T17:00:00Z',
      since: '2025-08-04T17:00:00Z',
    },
  ),
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(2),
};

export const ChangingAndRemoving: Story = {
  parameters: withTeam({ ...member, email: MEMBER.email }, member),
  play: async ({ canvas, userEvent }) => {
    const [own, other] = (await canvas.findAllByRole('listitem')) as [HTMLElement, HTMLElement];
    await userEvent.click(within(own).getByRole('button', { name: /Cambiar|Change/ }));
    await userEvent.click(within(other).getByRole('button', { name: /baja|Remove/ }));
    await expect(canvas.getAllByRole('group')).toHaveLength(2);
  },
};
