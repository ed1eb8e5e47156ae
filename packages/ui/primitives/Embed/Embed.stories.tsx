import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { translated } from '../../storybook/translated.ts';
import { Image } from '../Image/Image.tsx';
import { picture } from '../../storybook/fixtures.ts';
import { Embed } from './Embed.tsx';

const meta: Meta<typeof Embed> = {
  component: Embed,
  args: {
    src: 'about:blank',
    title: 'Nuestra visión',
    action: 'Ver el video',
    note: 'Se carga desde otro sitio.',
    children: <Image picture={picture('pages/about/vision.jpg')} ratio="16 / 9" />,
  },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof Embed>;

export const Default: Story = {};

export const Loaded: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByTitle(translated('Nuestra visión'))).toHaveFocus();
  },
};
