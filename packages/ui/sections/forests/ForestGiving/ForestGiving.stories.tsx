import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ForestGiving } from './ForestGiving.tsx';

const meta: Meta<typeof ForestGiving> = {
  component: ForestGiving,
  args: { slug: 'dia-de-las-madres', onRetry: fn() },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestGiving>;

export const Default: Story = {};

export const Loading: Story = { args: { wizard: { status: 'loading' } } };

export const Failed: Story = { args: { wizard: { status: 'failed' } } };
