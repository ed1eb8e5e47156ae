import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { ArticleEditor } from './ArticleEditor.tsx';
import { DeskPublishing } from './DeskPublishing.tsx';
import { Reports } from './Reports.tsx';

const meta: Meta<typeof DeskPublishing> = {
  component: DeskPublishing,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=articles' } },
};
export default meta;

type Story = StoryObj<typeof DeskPublishing>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Editor: Story = {
  render: () => <ArticleEditor id="rains" />,
  parameters: { fake: { query: '?view=article' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('textbox')).not.toHaveLength(0),
};

export const ReportUpload: Story = {
  render: () => <Reports />,
  parameters: { fake: { query: '?view=reports' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};
