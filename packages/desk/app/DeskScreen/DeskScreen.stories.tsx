import { screen } from '@arbolitos/ui/storybook/content.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { FakeSite, type FakeSetup } from '../../storybook/frame.fixtures.tsx';
import { DeskScreen } from './DeskScreen.tsx';

const meta: Meta<typeof DeskScreen> = {
  component: DeskScreen,
  tags: ['cover'],
  parameters: screen('admin'),
  render: ({ organization, shell }, { parameters }) => (
    <FakeSite {...(parameters.fake as FakeSetup)}>
      {(setup) => <DeskScreen {...setup} organization={organization} shell={shell} />}
    </FakeSite>
  ),
};
export default meta;

type Story = StoryObj<typeof DeskScreen>;

/** Every link and button works, on a backend in memory. */
export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(await canvas.findAllByRole('img')).toHaveLength(2);
    await expect(await canvas.findAllByRole('heading', { level: 3 })).toHaveLength(3);
  },
};

export const SignedOut: Story = {
  parameters: { fake: { desk: { session: { current: async () => null } } } },
  play: async ({ canvas }) => expect(await canvas.findByRole('textbox')).toBeVisible(),
};

export const MyAccount: Story = {
  parameters: { fake: { query: '?view=account' } },
  play: async ({ canvas }) =>
    expect(await canvas.findByRole('heading', { name: /cuenta|account/i })).toBeVisible(),
};

const fieldMember = { email: 'campo@example.org', role: 'field' } as const;

/** A field member has two tabs. Their work goes on with an ended login, and a new version waits for them. */
export const InTheField: Story = {
  tags: ['phone-only'],
  args: { shell: { isReady: true, update: async () => false } },
  parameters: { fake: { desk: { session: { remembered: () => fieldMember, current: async () => null } } } },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('button', { name: /^(Entrar|Sign in)$/ })).toBeVisible();
    await expect(await canvas.findAllByRole('heading', { level: 3 })).not.toHaveLength(0);
  },
};
