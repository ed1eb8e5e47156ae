import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { fieldNamed } from '../../storybook/forms.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { deadTree, queuedTree } from '../../storybook/records.fixtures.ts';
import { DeskTrees } from './DeskTrees.tsx';
import { TreeRecord } from './TreeRecord.tsx';

const meta: Meta<typeof DeskTrees> = {
  component: DeskTrees,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=trees' } },
};
export default meta;

type Story = StoryObj<typeof DeskTrees>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const PhotoOwed: Story = {
  render: () => <TreeRecord id="ARB-7K3M-9QX2" />,
  parameters: { fake: { query: '?view=tree' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('definition')).not.toHaveLength(0),
};

export const Photographed: Story = {
  render: () => <TreeRecord id="ARB-4T8D-2HWN" />,
  parameters: { fake: { query: '?view=tree' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('definition')).not.toHaveLength(0),
};

export const Dead: Story = {
  render: () => <TreeRecord id={deadTree.id} />,
  parameters: { fake: { query: '?view=tree' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(3),
};

export const AwaitingReplacement: Story = {
  render: () => <TreeRecord id={queuedTree.id} />,
  parameters: { fake: { query: '?view=tree' } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(1),
};

export const NewVisit: Story = {
  ...PhotoOwed,
  play: async ({ canvas, canvasElement, userEvent }) => {
    await canvas.findAllByRole('definition');
    await userEvent.selectOptions(fieldNamed(canvasElement, 'condition'), 'alive');
    await expect(fieldNamed(canvasElement, 'heightCm')).toBeVisible();
  },
};

export const Undoing: Story = {
  ...Photographed,
  play: async ({ canvas, userEvent }) => {
    const name = /Deshacer la plantación|Undo this tree/;
    await userEvent.click(await canvas.findByRole('button', { name }));
    await expect(canvas.getByRole('group', { name })).toHaveFocus();
  },
};
