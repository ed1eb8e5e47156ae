import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlaceFacts } from './PlaceFacts.tsx';

const meta: Meta<typeof PlaceFacts> = {
  component: PlaceFacts,
  args: {
    project: {
      climate: 'Templado subhúmedo',
      altitude: 'Unos 2,140 m',
      flora: [
        { name: 'Pino lacio', scientificName: 'Pinus pseudostrobus' },
        { name: 'Oyamel', scientificName: 'Abies religiosa' },
      ],
      fauna: [{ name: 'Zorra gris', scientificName: 'Urocyon cinereoargenteus' }],
    },
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof PlaceFacts>;

export const Default: Story = {};
