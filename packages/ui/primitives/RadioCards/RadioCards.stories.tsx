import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { RadioCards } from './RadioCards.tsx';

const meta: Meta<typeof RadioCards> = {
  component: RadioCards,
  tags: ['cover'],
  args: {
    legend: 'Forma de pago',
    value: 'card',
    onChange: fn(),
    options: [
      { value: 'card', label: 'Tarjeta', hint: 'Un cargo cada mes.' },
      { value: 'paypal', label: 'PayPal' },
      { value: 'code', label: 'Código', hint: 'No aplica en donaciones mensuales.', disabled: true },
    ],
  },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof RadioCards>;

export const Default: Story = {};

export const Inline: Story = {
  args: {
    inline: true,
    legend: 'Aparecer como',
    value: 'person',
    options: [
      { value: 'person', label: 'Persona' },
      { value: 'company', label: 'Empresa' },
    ],
  },
};
