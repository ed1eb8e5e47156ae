import type { Meta, StoryObj } from '@storybook/react-vite';
import { organization } from '../../../storybook/fixtures.ts';
import { Achievements } from './Achievements.tsx';

const meta: Meta<typeof Achievements> = {
  component: Achievements,
  args: {
    heading: { title: 'Nuestros Logros', intro: 'Detrás de cada cifra hay alguien con una pala.' },
    figures: organization.figures,
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof Achievements>;

export const Default: Story = {};
