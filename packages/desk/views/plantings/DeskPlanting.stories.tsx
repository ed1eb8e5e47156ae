import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskPlanting } from './DeskPlanting.tsx';
import { NewPlanting } from './NewPlanting.tsx';
import { PlantingRecord } from './PlantingRecord.tsx';
import { TreeTags } from './TreeTags.tsx';

const meta: Meta<typeof DeskPlanting> = {
  component: DeskPlanting,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=plantings' } },
};
export default meta;

type Story = StoryObj<typeof DeskPlanting>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('definition')).not.toHaveLength(0),
};

export const Record: Story = {
  render: () => <NewPlanting mode="record" />,
  parameters: { fake: { query: '?view=record' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Reserved: Story = {
  render: () => <PlantingRecord id="reserved" />,
  parameters: { fake: { query: '?view=planting' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Planted: Story = {
  render: () => <PlantingRecord id="planted" />,
  parameters: { fake: { query: '?view=planting' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Tags: Story = {
  render: () => <TreeTags id="reserved" />,
  parameters: { fake: { query: '?view=tags' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};
