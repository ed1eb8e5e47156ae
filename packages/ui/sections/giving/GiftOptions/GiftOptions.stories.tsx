import type { GiftOption } from '@arbolitos/domain/content/home.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { GiftOptions } from './GiftOptions.tsx';

const option = (id: GiftOption['id'], title: string, button: string, line: string): GiftOption => ({
  id,
  title,
  button,
  lines: [line],
  picture: picture(`pages/donate/${id}.jpg`),
});

const meta: Meta<typeof GiftOptions> = {
  component: GiftOptions,
  args: {
    heading: { title: 'Donaciones y Alianzas', intro: 'Elige cómo quieres sumarte.' },
    options: [
      option('tree', 'Planta un arbolito', 'Dona', 'Incluye Certificado de Donación'),
      option('photo', 'Arbolito con foto', 'Dona', 'Tú eliges su nombre'),
      option('recurring', 'Donación recurrente', 'Suscribirte', 'Cancela cuando quieras'),
      option('company', 'Empresa aliada', 'Súmate', 'Jornadas con tu equipo'),
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof GiftOptions>;

export const Default: Story = {};
