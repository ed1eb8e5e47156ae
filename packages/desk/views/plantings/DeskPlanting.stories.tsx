import { translated } from '@arbolitos/ui/storybook/translated.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { quietCare } from '../../storybook/care.fixtures.ts';
import { fieldNamed } from '../../storybook/forms.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { grownPlanting } from '../../storybook/records.fixtures.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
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

export const MoreThanWaiting: Story = {
  ...Record,
  play: async ({ canvas, canvasElement, userEvent }) => {
    const field = (name: string): HTMLElement => fieldNamed(canvasElement, name);
    await canvas.findAllByRole('listitem');
    await userEvent.selectOptions(field('project'), 'patamban');
    await userEvent.type(field('treeCount'), '1500');
    await userEvent.type(field('species'), `${translated('Encino')}{Enter}`);
    await expect(await canvas.findByRole('group')).toHaveTextContent(/1,238.*262/);
  },
};

export const Counted: Story = {
  render: () => <PlantingRecord id="grown" />,
  parameters: { fake: { query: '?view=planting' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('checkbox')).toHaveLength(2),
};

const uncounted = { ...quietCare, counts: listOf([]) };
const donorless = {
  ...grownPlanting,
  status: 'planted',
  notifiedAt: null,
  treeCount: 0,
  plantedCount: 0,
  donorCount: 0,
  photoCount: 0,
  deadCount: 0,
  survival: null,
};

export const OnlyWithoutDonor: Story = {
  ...Counted,
  parameters: {
    fake: { query: '?view=planting', desk: { plantings: { get: async () => donorless }, care: uncounted } },
  },
};

export const NewCountAndCorrection: Story = {
  render: () => <PlantingRecord id="grown" />,
  parameters: {
    fake: {
      query: '?view=planting',
      desk: { care: uncounted, plantings: { get: async () => ({ ...grownPlanting, survival: null }) } },
    },
  },
  play: async ({ canvas, canvasElement, userEvent }) => {
    const field = (name: string): HTMLElement => fieldNamed(canvasElement, name);
    await canvas.findAllByRole('checkbox');
    await userEvent.type(field('lookedAt'), '60');
    await userEvent.type(field('species'), translated(' blanco'));
    await expect(field('tellAgain')).toHaveValue('');
  },
};
