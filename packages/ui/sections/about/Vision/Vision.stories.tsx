import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { Vision } from './Vision.tsx';

const meta: Meta<typeof Vision> = {
  component: Vision,
  args: {
    title: 'Nuestra visión',
    statement: 'Un bosque vivo junto a cada comunidad.',
    paragraphs: ['Imaginamos cerros que vuelven a guardar agua.'],
    picture: picture('pages/about/vision.jpg'),
    video: { youtubeId: 'aqz-KE-bpKQ', title: 'Video de ejemplo' },
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof Vision>;

export const Default: Story = {};

export const WithoutVideo: Story = { args: { video: undefined } };
