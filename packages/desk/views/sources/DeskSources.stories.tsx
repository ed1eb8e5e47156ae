import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskSources } from './DeskSources.tsx';

const meta: Meta<typeof DeskSources> = {
  component: DeskSources,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=sources&from=2025-04-01&to=2025-05-31' } },
};
export default meta;

type Story = StoryObj<typeof DeskSources>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('table')).toHaveLength(2),
};

export const NoGifts: Story = {
  tags: ['phone-only'],
  parameters: { fake: { desk: { sources: { load: async () => ({ byForest: [], bySource: [] }) } } } },
  play: async ({ canvas }) => expect(await canvas.findByText(/No hay donativos|no gifts/)).toBeVisible(),
};

export const EndsBeforeItBegins: Story = {
  tags: ['phone-only'],
  parameters: { fake: { query: '?view=sources&from=2025-05-31&to=2025-04-01' } },
  play: async ({ canvas }) => expect(await canvas.findByText(/termina antes|ends before/)).toBeVisible(),
};
