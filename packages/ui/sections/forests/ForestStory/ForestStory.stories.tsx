import type { Meta, StoryObj } from '@storybook/react-vite';
import { organization, projectNames } from '../../../storybook/fixtures.ts';
import { birthdayForest, campaignForest, only } from '../../../storybook/forestFixtures.ts';
import { ForestStory } from './ForestStory.tsx';

const meta: Meta<typeof ForestStory> = {
  component: ForestStory,
  args: {
    forest: only(campaignForest, 'language', 'projectSlug', 'endsOn', 'story'),
    projects: projectNames,
    organizationName: organization.name,
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestStory>;

export const Default: Story = {};

export const WithoutStory: Story = {
  args: { forest: { ...only(birthdayForest, 'language', 'projectSlug', 'endsOn', 'story'), story: '' } },
};
