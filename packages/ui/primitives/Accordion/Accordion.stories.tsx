import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { translated } from '../../storybook/translated.ts';
import { Accordion } from './Accordion.tsx';

const meta: Meta<typeof Accordion> = {
  component: Accordion,
  args: {
    items: [
      { title: '¿Cuándo se planta?', content: 'Entre junio y agosto, con las lluvias.' },
      { title: '¿Qué debo llevar?', content: 'Botas, sombrero y agua.' },
    ],
  },
};
export default meta;
type Story = StoryObj<typeof Accordion>;

export const Default: Story = {};

export const OneAtATime: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText(translated('¿Cuándo se planta?')));
    await userEvent.click(canvas.getByText(translated('¿Qué debo llevar?')));
    await expect(canvas.getByText(translated('Botas, sombrero y agua.'))).toBeVisible();
    await expect(canvas.getByText(translated('Entre junio y agosto, con las lluvias.'))).not.toBeVisible();
  },
};
