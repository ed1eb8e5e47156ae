import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../storybook/fixtures.ts';
import { Fold } from './Fold.tsx';

const meta: Meta<typeof Fold> = {
  component: Fold,
  args: { title: 'Personaliza tu donación', summary: 'Proyecto y dedicatoria', children: <p>{LONG_TEXT}</p> },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof Fold>;

export const Default: Story = {};

export const Open: Story = { args: { reveal: true } };

export const Ruled: Story = { args: { variant: 'ruled', summary: undefined, reveal: true } };
