import type { Meta, StoryObj } from '@storybook/react-vite';
import { passage } from '../../../storybook/experienceFixtures.ts';
import { picture } from '../../../storybook/fixtures.ts';
import { CampAlbum } from './CampAlbum.tsx';

const meta: Meta<typeof CampAlbum> = {
  component: CampAlbum,
  args: {
    intro: passage,
    pictures: [1, 2, 3].map((number) => picture(`pages/lemon-camp/photo-${number}.jpg`)),
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof CampAlbum> = {};
