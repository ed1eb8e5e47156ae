import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { ProjectGallery } from './ProjectGallery.tsx';

const paragraphs = [`${LONG_TEXT}.`];
const gallery = [1, 2, 3].map((number) => picture(`projects/salento/gallery-${number}.jpg`));

const meta: Meta<typeof ProjectGallery> = {
  component: ProjectGallery,
  args: { work: { paragraphs, gallery } },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectGallery>;

export const Default: Story = {};

export const OnePicture: Story = { args: { work: { paragraphs, gallery: gallery.slice(0, 1) } } };
