import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  birthdayForest,
  campaignForest,
  companyForest,
  memorialForest,
  summaryOf,
} from '../../../storybook/forestFixtures.ts';
import { ForestHero } from './ForestHero.tsx';

const meta: Meta<typeof ForestHero> = {
  component: ForestHero,
  args: { forest: summaryOf(campaignForest), origin: 'https://example.org' },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestHero>;

export const Default: Story = { tags: ['cover'] };

export const CompanyAtItsGoal: Story = { args: { forest: summaryOf(companyForest) } };

export const BeforeTheFirstGift: Story = { args: { forest: summaryOf(birthdayForest) } };

export const ClosedMemorial: Story = { args: { forest: { ...summaryOf(memorialForest), isOpen: false } } };
