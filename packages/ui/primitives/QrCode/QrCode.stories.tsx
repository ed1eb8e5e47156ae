import type { Meta, StoryObj } from '@storybook/react-vite';
import { QrCode } from './QrCode.tsx';

const meta: Meta<typeof QrCode> = {
  component: QrCode,
  args: { text: 'https://example.org', label: 'example.org' },
  parameters: { frame: 'card' },
};
export default meta;

export const Default: StoryObj<typeof QrCode> = {};
