import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { UnsentPhotos } from '../../offline/UnsentPhotos.tsx';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { FieldQueue } from './FieldQueue.tsx';
import { noSignal, parcelOf, phoneWith, planting } from './phone.fixtures.ts';

const query = '?view=fieldQueue';
const visit = { ...planting, kind: 'visit', treeId: 'ARB-4T8D-2HW8', condition: 'dead' } as const;

const meta: Meta<typeof FieldQueue> = {
  component: FieldQueue,
  decorators: [atDesk],
  render: () => (
    <>
      <UnsentPhotos />
      <FieldQueue />
    </>
  ),
};
export default meta;

type Story = StoryObj<typeof FieldQueue>;

const sending = [
  parcelOf(planting, { status: 'sent', sentAt: 0 }),
  parcelOf({ ...planting, treeId: 'ARB-9B2F-6MRQ' }, { photos: ['photo'] }),
  parcelOf({ ...planting, kind: 'count', lookedAt: 40, alive: 37 }),
];

export const Default: Story = {
  parameters: {
    fake: {
      query,
      desk: { field: { send: () => new Promise(() => undefined) } },
      device: phoneWith({ parcels: sending }),
    },
  },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(3),
};

const troubled = [
  parcelOf(visit, { status: 'refused', refusal: 'before_planting' }),
  parcelOf({ ...planting, treeId: visit.treeId, life: 2 }),
  parcelOf(planting, { status: 'held', heldBecause: 'already_planted', sentAt: 0 }),
  parcelOf({ ...visit, treeId: 'ARB-7K3M-9QX2', condition: 'alive' }, { madeBy: 'rosa@example.org' }),
];

export const NeedsAPerson: Story = {
  parameters: { fake: { query, desk: noSignal, device: phoneWith({ parcels: troubled }) } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('list')).toHaveLength(4),
};

const failed = [
  parcelOf(visit, { status: 'refused', refusal: 'saved_before_edit' }),
  parcelOf(planting, { faults: 3 }),
];

export const ServerTrouble: Story = {
  parameters: { fake: { query, desk: noSignal, device: phoneWith({ parcels: failed }) } },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).toHaveLength(2),
};

export const Empty: Story = {
  parameters: { fake: { query } },
  play: async ({ canvas }) => expect(await canvas.findByRole('status')).toBeVisible(),
};
