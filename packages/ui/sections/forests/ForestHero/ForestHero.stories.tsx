import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  birthdayForest,
  campaignForest,
  companyForest,
  memorialForest,
} from '../../../storybook/forestFixtures.ts';
import { ForestHero } from './ForestHero.tsx';

const meta: Meta<typeof ForestHero> = {
  component: ForestHero,
  args: { forest: campaignForest, origin: 'https://example.org' },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestHero>;

export const Default: Story = {};

export const CompanyAtItsGoal: Story = { args: { forest: companyForest } };

export const BeforeTheFirstGift: Story = { args: { forest: birthdayForest } };

export const ClosedMemorial: Story = { args: { forest: { ...memorialForest, isOpen: false } } };
