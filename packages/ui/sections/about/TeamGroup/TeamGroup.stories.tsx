import type { Meta, StoryObj } from '@storybook/react-vite';
import { picture } from '../../../storybook/fixtures.ts';
import { TeamGroup } from './TeamGroup.tsx';

const meta: Meta<typeof TeamGroup> = {
  component: TeamGroup,
  args: {
    id: 'equipo',
    title: 'Equipo',
    intro: 'Quienes lo hacen todos los días.',
    members: [
      {
        name: 'Ximena Robledal',
        role: 'Directora',
        image: picture('pages/team/portrait-01.jpg'),
        hoverVideo: picture('pages/team/portrait-01.webm').src,
      },
      { name: 'Mateo Encinar', role: 'Vivero', image: picture('pages/team/portrait-02.jpg') },
      {
        name: 'María de los Ángeles Ñúñez-Villavicencio',
        role: 'Coordinadora de restauración y enlace con comunidades',
      },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TeamGroup>;

export const Default: Story = {};

export const Roster: Story = { args: { layout: 'roster' } };

export const Spotlight: Story = { args: { layout: 'spotlight' } };
