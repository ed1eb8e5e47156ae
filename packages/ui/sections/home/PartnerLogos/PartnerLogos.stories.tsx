import { partners } from '@arbolitos/content-loader/generated/partners.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { PartnerLogos } from './PartnerLogos.tsx';

const meta: Meta<typeof PartnerLogos> = {
  component: PartnerLogos,
  args: {
    heading: { title: 'Nuestros Aliados', intro: 'Nadie restaura un bosque a solas.' },
    partners: partners.es.slice(0, 6),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof PartnerLogos>;

export const Default: Story = {};
