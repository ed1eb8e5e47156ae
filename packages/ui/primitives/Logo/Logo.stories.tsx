import type { Meta, StoryObj } from '@storybook/react-vite';
import { organization } from '../../storybook/fixtures.ts';
import { Logo } from './Logo.tsx';

const meta: Meta<typeof Logo> = {
  component: Logo,
  args: { name: organization.name },
};
export default meta;
type Story = StoryObj<typeof Logo>;

export const Default: Story = {};
