import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChosenForest } from './ChosenForest.tsx';

const forest = {
  slug: 'bosque-de-la-escuela',
  title: 'Un bosque para la escuela',
  language: 'es',
  isOpen: true,
} as const;

const meta: Meta<typeof ChosenForest> = {
  component: ChosenForest,
  args: { forest: { status: 'ready', data: forest } },
  tags: ['phone-only'],
};
export default meta;

type Story = StoryObj<typeof ChosenForest>;

export const Default: Story = {};
export const Ended: Story = { args: { forest: { status: 'ready', data: { ...forest, isOpen: false } } } };
export const Unknown: Story = { args: { forest: { status: 'ready', data: null } } };
export const Loading: Story = { args: { forest: { status: 'loading' } } };
export const Failed: Story = { args: { forest: { status: 'failed' } } };
