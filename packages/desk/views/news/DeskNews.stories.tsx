import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskNews } from './DeskNews.tsx';

const meta: Meta<typeof DeskNews> = {
  component: DeskNews,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=news' } },
};
export default meta;

type Story = StoryObj<typeof DeskNews>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findByRole('textbox')).toBeVisible(),
};

const audience = async () => ({
  ready: 0,
  tooSoon: 0,
  nextFrom: null,
  untold: 0,
  stopped: 0,
  lastSentAt: null,
});

export const NothingNew: Story = {
  tags: ['phone-only'],
  parameters: { fake: { desk: { news: { audience } } } },
  play: async ({ canvas }) => expect(await canvas.findByRole('strong')).toBeVisible(),
};
