import { translated } from '@arbolitos/ui/storybook/translated.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { home } from '@arbolitos/content-loader/generated/home.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { Image } from '@arbolitos/ui/primitives/Image/Image.tsx';
import { Specimen } from './Specimen.tsx';

const meta: Meta = { tags: ['!autodocs'] };
export default meta;

const item = (name: string, picture: Picture) => ({
  name: translated(name),
  sample: <Image picture={translated(picture)} ratio="3 / 2" />,
});
const scenes = [...home.es.activities.items, ...home.es.gifts.options];

export const Illustrations: StoryObj = {
  render: () => (
    <>
      <Specimen
        title="Places"
        intro="Layered landscapes, each with its own plants, light and hour. They are JPEG files in content/, so a photograph replaces one by taking its name."
        column="13rem"
        items={projects.es.map(({ name, picture }) => item(name, picture))}
      />
      <Specimen
        title="Scenes"
        intro="Pictures are cropped to many shapes: keep the subject in the middle half, and people low."
        column="13rem"
        items={scenes.map(({ title, picture }) => item(title, picture))}
      />
    </>
  ),
};
