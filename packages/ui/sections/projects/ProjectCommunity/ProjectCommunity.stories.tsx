import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, picture } from '../../../storybook/fixtures.ts';
import { ProjectCommunity } from './ProjectCommunity.tsx';

const paragraphs = [`${LONG_TEXT}.`];

const meta: Meta<typeof ProjectCommunity> = {
  component: ProjectCommunity,
  args: { community: { paragraphs, picture: picture('projects/patamban/community.jpg') } },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectCommunity>;

export const Default: Story = {};

export const WithoutPicture: Story = { args: { community: { paragraphs } } };
