import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskConsents } from './DeskConsents.tsx';

const meta: Meta<typeof DeskConsents> = {
  component: DeskConsents,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=consents' } },
};
export default meta;

export const Default: StoryObj<typeof DeskConsents> = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(2),
};
