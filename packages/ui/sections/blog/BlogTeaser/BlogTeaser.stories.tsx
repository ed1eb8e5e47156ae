import type { Meta, StoryObj } from '@storybook/react-vite';
import { articles } from '../../../storybook/fixtures.ts';
import { BlogTeaser } from './BlogTeaser.tsx';

const meta: Meta<typeof BlogTeaser> = {
  component: BlogTeaser,
  tags: ['cover'],
  args: {
    heading: { title: 'Del blog', intro: 'Lo que aprendemos plantando.' },
    builtIn: articles,
    published: { status: 'ready', data: [] },
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof BlogTeaser>;

export const Default: Story = {};

export const Loading: Story = { args: { published: { status: 'loading' } } };

export const EmptyAfterFailure: Story = { args: { builtIn: [], published: { status: 'failed' } } };
