import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { NewsChoice } from './NewsChoice.tsx';

const meta: Meta<typeof NewsChoice> = {
  component: NewsChoice,
  args: { choice: { status: 'ready', data: 'stopped' }, onChoose: fn(), onRetry: fn() },
  tags: ['phone-only'],
};
export default meta;

type Story = StoryObj<typeof NewsChoice>;

export const Default: Story = {};
export const WantedAgain: Story = { args: { choice: { status: 'ready', data: 'wanted' } } };
export const BadLink: Story = { args: { choice: { status: 'ready', data: 'badLink' } } };
export const Failed: Story = { args: { choice: { status: 'failed' } } };
