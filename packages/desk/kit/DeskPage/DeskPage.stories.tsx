import type { Meta, StoryObj } from '@storybook/react-vite';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskPage } from './DeskPage.tsx';

const meta: Meta<typeof DeskPage> = {
  component: DeskPage,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=planting' } },
  args: {
    title: 'Plantación 13',
    status: { text: 'Falta avisar', mood: 'waiting' },
    intro: 'Dos árboles en Patamban.',
  },
};
export default meta;

type Story = StoryObj<typeof DeskPage>;

export const Default: Story = {};
