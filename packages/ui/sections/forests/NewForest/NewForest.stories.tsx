import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { NewForest } from './NewForest.tsx';

const meta: Meta<typeof NewForest> = {
  component: NewForest,
  args: { pictures: forestPictures.es, onOpen: fn() },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof NewForest>;

export const Default: Story = {};

export const Sent: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox', { name: /Nombre|Name/ }), 'Ana');
    await userEvent.click(canvas.getByRole('radio', { name: '25' }));
    await userEvent.type(canvas.getByRole('textbox', { name: /correo|e-mail/ }), 'ana@example.org{Enter}');
    await canvas.findByRole('heading');
  },
};
