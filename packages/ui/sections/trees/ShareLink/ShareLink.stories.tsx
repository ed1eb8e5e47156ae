import type { Meta, StoryObj } from '@storybook/react-vite';
import { ShareLink } from './ShareLink.tsx';

const meta: Meta<typeof ShareLink> = {
  component: ShareLink,
  args: { url: 'https://example.org/regalo', subject: 'gift' },
};
export default meta;
type Story = StoryObj<typeof ShareLink>;

export const Default: Story = {};
