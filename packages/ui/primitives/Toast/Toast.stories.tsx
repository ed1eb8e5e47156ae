import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { ReactElement } from 'react';
import { translated } from '../../storybook/translated.ts';
import { Button } from '../Button/Button.tsx';
import { useToast } from './ToastProvider.tsx';
import { Toast, type ToastProps } from './Toast.tsx';

function Trigger({ title, description, variant }: ToastProps): ReactElement {
  const showToast = useToast();
  return <Button onClick={() => showToast({ title, description, variant })}>{translated('Mostrar')}</Button>;
}

const meta: Meta<typeof Toast> = {
  component: Toast,
  args: { title: '¡Mensaje enviado!', description: 'Te responderemos lo antes posible.', onClose: fn() },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof Toast>;

export const Default: Story = {};

export const Destructive: Story = {
  args: { variant: 'destructive', title: 'Error', description: 'No se pudo enviar el mensaje.' },
};

export const Shown: Story = {
  render: (args) => <Trigger {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await canvas.findByRole('alert')).toHaveTextContent(translated('¡Mensaje enviado!'));
  },
};
