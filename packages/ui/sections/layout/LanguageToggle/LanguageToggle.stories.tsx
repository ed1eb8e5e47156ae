import type { Meta, StoryObj } from '@storybook/react-vite';
import { LanguageToggle } from './LanguageToggle.tsx';

const meta: Meta<typeof LanguageToggle> = {
  component: LanguageToggle,
  args: { page: { route: 'projects' } },
};
export default meta;
type Story = StoryObj<typeof LanguageToggle>;

export const Default: Story = {};
