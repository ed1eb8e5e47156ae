import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ForestAbsent } from './ForestAbsent.tsx';

const meta: Meta<typeof ForestAbsent> = {
  component: ForestAbsent,
  args: { reason: 'unknown', slug: 'dia-de-las-madres', onRetry: fn() },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestAbsent>;

export const Default: Story = {};

export const Loading: Story = { args: { reason: 'loading' } };

export const Failed: Story = { args: { reason: 'failed' } };
