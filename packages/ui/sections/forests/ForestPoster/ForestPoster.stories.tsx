import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, organization } from '../../../storybook/fixtures.ts';
import { campaignForest, companyForest, summaryOf } from '../../../storybook/forestFixtures.ts';
import { ForestPoster } from './ForestPoster.tsx';

const meta: Meta<typeof ForestPoster> = {
  component: ForestPoster,
  args: {
    forest: summaryOf(campaignForest),
    organizationName: organization.name,
    origin: 'https://example.org',
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestPoster>;

export const Default: Story = {};

export const CompanyWithLongTitle: Story = {
  args: { forest: { ...summaryOf(companyForest), title: LONG_TEXT } },
};
