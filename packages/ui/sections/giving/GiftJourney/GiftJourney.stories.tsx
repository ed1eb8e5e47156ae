import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { GiftJourney } from './GiftJourney.tsx';

const meta: Meta<typeof GiftJourney> = {
  component: GiftJourney,
  args: {
    title: 'Lo que pasa después',
    steps: [
      { title: 'Recibes tu certificado', text: 'En cuanto se confirma el pago.' },
      { title: 'Lo plantamos', text: LONG_TEXT },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof GiftJourney>;

export const Default: Story = {};
