import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { MEMBER } from '../../storybook/desk.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { refuse } from '../../storybook/tables.fixtures.ts';
import { SignIn } from './SignIn.tsx';

const session = { state: { status: 'out' }, check: fn(), signIn: fn() } as const;
const link = { token: '0'.repeat(32), close: fn() };

const meta: Meta<typeof SignIn> = { component: SignIn, decorators: [atDesk], args: { session } };
export default meta;

type Story = StoryObj<typeof SignIn>;

const showsItsPanel: Story['play'] = async ({ canvas }) =>
  expect(await canvas.findByRole('heading', { level: 2 })).toBeVisible();

export const Default: Story = {};

export const ForgottenPassword: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), 'itzel@example.org');
    await userEvent.click(canvas.getByRole('button', { name: /Olvidé|forgot/ }));
    await userEvent.click(await canvas.findByRole('button', { name: /enlace|link/ }));
    await expect(await canvas.findByText(/itzel@example.org/)).toBeVisible();
  },
};

export const Invitation: Story = { args: { link }, play: showsItsPanel };

export const ResetWhileAnotherIsSignedIn: Story = {
  args: { link, session: { ...session, state: { status: 'in', member: MEMBER } } },
  parameters: {
    fake: { desk: { members: { readLink: async () => ({ email: 'mateo@example.org', role: null }) } } },
  },
  play: showsItsPanel,
};

export const DeadLink: Story = {
  args: { link },
  parameters: { fake: { desk: { members: { readLink: refuse('link_expired') } } } },
  play: showsItsPanel,
};
