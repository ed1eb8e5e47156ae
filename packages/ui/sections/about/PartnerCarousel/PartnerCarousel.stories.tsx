import { partners } from '@arbolitos/content-loader/generated/partners.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { PartnerCarousel } from './PartnerCarousel.tsx';

const meta: Meta<typeof PartnerCarousel> = {
  component: PartnerCarousel,
  args: {
    title: 'Nuestros aliados',
    intro: 'Quienes plantan con nosotros.',
    partners: partners.es.slice(0, 13),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof PartnerCarousel>;

export const Default: Story = {};

export const ShortLastPage: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /2 (de|of) 2/ }));
    await waitFor(() => expect(canvas.getAllByRole('img')).toHaveLength(3));
  },
};

export const OnePage: Story = { args: { partners: partners.es.slice(0, 5) } };
