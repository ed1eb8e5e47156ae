import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { FailedMail } from '../../views/today/FailedMail.tsx';
import { DeskProvider } from './DeskProvider.tsx';

const meta: Meta<typeof DeskProvider> = {
  component: DeskProvider,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=mail' } },
};
export default meta;

type Story = StoryObj<typeof DeskProvider>;

export const Default: Story = {
  render: () => <FailedMail />,
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};
