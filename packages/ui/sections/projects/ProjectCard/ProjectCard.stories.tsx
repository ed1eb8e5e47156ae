import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, patamban, picture } from '../../../storybook/fixtures.ts';
import { ProjectCard } from './ProjectCard.tsx';

const meta: Meta<typeof ProjectCard> = {
  component: ProjectCard,
  args: { project: patamban },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof ProjectCard>;

export const Default: Story = {};

export const LongNameAndGeneralPicture: Story = {
  args: { project: { ...patamban, name: LONG_TEXT, picture: picture('projects/general.jpg') } },
};
