import { faWhatsapp } from '@fortawesome/free-brands-svg-icons/faWhatsapp';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BrandIcon } from './BrandIcon.tsx';

const meta: Meta<typeof BrandIcon> = {
  component: BrandIcon,
  args: { mark: faWhatsapp },
};
export default meta;
type Story = StoryObj<typeof BrandIcon>;

export const Default: Story = {};
