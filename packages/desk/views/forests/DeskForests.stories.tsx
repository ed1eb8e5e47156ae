import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { companyForest, fakeForests, manyForests, personalForest } from '../../storybook/forests.fixtures.ts';
import { fieldNamed } from '../../storybook/forms.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { NewPlanting } from '../plantings/NewPlanting.tsx';
import { DeskForests } from './DeskForests.tsx';
import { ForestEditor } from './ForestEditor.tsx';
import { ForestRecord } from './ForestRecord.tsx';

const meta: Meta<typeof DeskForests> = {
  component: DeskForests,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=forests' } },
};
export default meta;

type Story = StoryObj<typeof DeskForests>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('progressbar')).toHaveLength(3),
};

const recordOf = (id: string): Story => ({
  parameters: { fake: { query: `?view=forest&id=${id}` } },
  render: () => <ForestRecord id={id} />,
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector('[href*="view=reserve"]')).toBeVisible()),
});

export const Company: Story = recordOf(companyForest.id);

export const ToApprove: Story = { ...recordOf(personalForest.id), tags: ['phone-only'] };

export const Editing: Story = {
  parameters: { fake: { query: `?view=forestForm&id=${companyForest.id}` } },
  render: () => <ForestEditor id={companyForest.id} />,
  play: ({ canvasElement }) =>
    waitFor(() => expect(fieldNamed(canvasElement, 'agreedPrice')).toHaveValue('30')),
};

export const ChosenAmongMany: Story = {
  tags: ['phone-only'],
  parameters: {
    fake: { query: `?view=reserve&forest=${companyForest.id}`, desk: { forests: fakeForests(manyForests) } },
  },
  render: () => <NewPlanting mode="reserve" />,
  play: async ({ canvas }) => expect(await canvas.findByRole('searchbox')).toBeVisible(),
};
