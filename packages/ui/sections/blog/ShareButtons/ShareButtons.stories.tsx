import type { Meta, StoryObj } from '@storybook/react-vite';
import { ShareButtons } from './ShareButtons.tsx';

const meta: Meta<typeof ShareButtons> = {
  component: ShareButtons,
  args: { title: 'Objetos nodriza', url: 'https://example.org/nosotros/blog/objetos-nodriza' },
};
export default meta;
type Story = StoryObj<typeof ShareButtons>;

export const Default: Story = {};
