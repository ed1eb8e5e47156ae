import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { badSheet } from '../../storybook/records.fixtures.ts';
import { DeskImport } from './DeskImport.tsx';

const meta: Meta<typeof DeskImport> = {
  component: DeskImport,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=sheet' } },
  args: { kind: 'planting' },
};
export default meta;

type Story = StoryObj<typeof DeskImport>;

const chooseFile: Story['play'] = async ({ canvas, userEvent }) => {
  await userEvent.upload(
    canvas.getByLabelText(/CSV/),
    new File(['ID'], 'plantacion-14.csv', { type: 'text/csv' }),
  );
  await expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0);
};

export const Default: Story = { play: chooseFile };

export const BadRows: Story = {
  args: { kind: 'history' },
  parameters: { fake: { desk: { imports: { preview: async () => badSheet } } } },
  play: chooseFile,
};
