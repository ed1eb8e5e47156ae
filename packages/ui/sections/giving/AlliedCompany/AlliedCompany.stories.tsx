import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { AlliedCompany } from './AlliedCompany.tsx';

const meta: Meta<typeof AlliedCompany> = {
  component: AlliedCompany,
  args: {
    title: 'Empresa aliada',
    text: 'Un proyecto a la medida de tu empresa.',
    button: 'Súmate',
    picture: picture('pages/donate/company.jpg'),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof AlliedCompany>;

export const Default: Story = {};
