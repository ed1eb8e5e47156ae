import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { fieldBatch } from '../../storybook/field.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { FieldBatchView } from './FieldBatchView.tsx';
import { noSignal, parcelOf, phoneWith, planting } from './phone.fixtures.ts';

const fake = { query: '?view=fieldBatch', desk: noSignal };

const meta: Meta<typeof FieldBatchView> = {
  component: FieldBatchView,
  decorators: [atDesk],
  args: { id: fieldBatch.id },
};
export default meta;

type Story = StoryObj<typeof FieldBatchView>;

export const Default: Story = {
  parameters: { fake: { ...fake, device: phoneWith({ parcels: [parcelOf(planting)] }) } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(5),
};

export const NotOnThePhone: Story = {
  parameters: { fake },
  play: async ({ canvas }) => expect(await canvas.findByRole('alert')).toBeVisible(),
};
