import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Menu } from 'lucide-react';
import { LONG_TEXT } from '../../storybook/fixtures.ts';
import { translated } from '../../storybook/translated.ts';
import { Drawer } from './Drawer.tsx';

const meta: Meta<typeof Drawer> = {
  component: Drawer,
  args: { title: 'Menú', openLabel: 'Abrir menú', icon: <Menu />, children: <p>{LONG_TEXT}</p> },
};
export default meta;
type Story = StoryObj<typeof Drawer>;

export const Default: Story = {};

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: translated('Abrir menú') }));
    await expect(canvas.getByRole('dialog', { name: translated('Menú') })).toBeVisible();
  },
};
