import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { UpdatesChoice } from './UpdatesChoice.tsx';

const meta: Meta<typeof UpdatesChoice> = {
  component: UpdatesChoice,
  args: { consent: { status: 'ready', data: 'asked' }, onChoose: fn(), onRetry: fn() },
  tags: ['phone-only'],
};
export default meta;

type Story = StoryObj<typeof UpdatesChoice>;

export const Default: Story = {};
export const Confirmed: Story = { args: { consent: { status: 'ready', data: 'confirmed' } } };
export const Withdrawn: Story = { args: { consent: { status: 'ready', data: 'withdrawn' } } };
export const NotSaved: Story = { args: { saving: 'failed' } };
export const BadLink: Story = { args: { consent: { status: 'ready', data: 'badLink' } } };
