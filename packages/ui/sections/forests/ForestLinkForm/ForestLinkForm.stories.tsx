import type { Meta, StoryObj } from '@storybook/react-vite';
import { ForestLinkForm } from './ForestLinkForm.tsx';

const meta: Meta<typeof ForestLinkForm> = {
  component: ForestLinkForm,
  args: { onSendLink: async () => undefined },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;

export const Default: StoryObj<typeof ForestLinkForm> = {};
