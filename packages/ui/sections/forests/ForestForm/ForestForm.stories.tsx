import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ownedForest } from '../../../storybook/ownerFixtures.ts';
import { ForestForm } from './ForestForm.tsx';

const meta: Meta<typeof ForestForm> = {
  component: ForestForm,
  args: { pictures: forestPictures.es, onSend: fn() },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof ForestForm>;

export const Default: Story = {};

export const EditingAListedForest: Story = {
  args: { initial: ownedForest('open').fields, editing: { isListed: true, onCancel: fn() } },
};

export const Refused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox', { name: /Nombre|Name/ }), 'www.example.org{Enter}');
    await canvas.findByRole('group', { name: /3/ });
  },
};
