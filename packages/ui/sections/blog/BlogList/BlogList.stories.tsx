import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { articles, nurseObjects } from '../../../storybook/fixtures.ts';
import { BlogList } from './BlogList.tsx';

const meta: Meta<typeof BlogList> = {
  component: BlogList,
  args: { articles, status: 'ready', hasMore: true, onMore: fn() },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof BlogList>;

export const Default: Story = {};

export const Loading: Story = { args: { articles: [nurseObjects], status: 'loading' } };

export const Failed: Story = { args: { articles: [nurseObjects], status: 'failed', hasMore: false } };

export const Empty: Story = { args: { articles: [], hasMore: false } };
