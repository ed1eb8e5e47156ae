import type { Meta, StoryObj } from '@storybook/react-vite';

import { ForestInvitation } from './ForestInvitation.tsx';

const meta: Meta<typeof ForestInvitation> = {
  component: ForestInvitation,

  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestInvitation>;

export const Default: Story = {};
