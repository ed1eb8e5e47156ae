import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { TeamPicture } from './TeamPicture.tsx';

const meta: Meta<typeof TeamPicture> = {
  component: TeamPicture,
  args: {
    title: 'La gente detrás de cada árbol',
    text: 'Venimos del campo y de la ciencia.',
    button: 'Conoce al equipo',
    picture: picture('pages/about/team.jpg'),
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof TeamPicture> = {};
