import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { UnsentPhotos } from '../../offline/UnsentPhotos.tsx';
import { fakeField, fieldBatch, fieldTrees } from '../../storybook/field.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import type { FieldDesk } from '../../port/field.ts';
import { FieldBatches } from './FieldBatches.tsx';
import { noSignal, parcelOf, phoneWith, planting } from './phone.fixtures.ts';

const query = '?view=field';

const meta: Meta<typeof FieldBatches> = { component: FieldBatches, decorators: [atDesk] };
export default meta;

type Story = StoryObj<typeof FieldBatches>;

export const Default: Story = {
  parameters: { fake: { query, device: phoneWith() } },
  play: async ({ canvas }) => expect(await canvas.findByRole('heading', { name: /13/ })).toBeVisible(),
};

const firstPageOnly: FieldDesk['trees'] = (asked) =>
  asked?.after ? new Promise(() => undefined) : fakeField().trees(asked);

export const Downloading: Story = {
  parameters: {
    fake: { query, desk: { field: { trees: firstPageOnly } } },
    shell: { isReady: false, isPreparing: true, install: async () => undefined },
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click((await canvas.findAllByRole('listitem'))[0]?.querySelector('button') as Element);
    await expect(await canvas.findByText(/500/)).toBeVisible();
  },
};

export const NoSignal: Story = {
  render: () => (
    <>
      <UnsentPhotos />
      <FieldBatches />
    </>
  ),
  parameters: { fake: { query, desk: noSignal, device: phoneWith({ parcels: [parcelOf(planting)] }) } },
  play: async ({ canvas }) => expect(await canvas.findByText(/^4 \w+ 5/)).toBeVisible(),
};

/** The phone is nearly full, the desk's own files did not arrive, and the batch was taken back. */
export const NotReady: Story = {
  parameters: {
    fake: {
      query,
      desk: noSignal,
      device: phoneWith({
        copies: [{ batch: fieldBatch, trees: fieldTrees, isGone: true }],
        room: async () => ({ freeBytes: 32e6, isLasting: false }),
      }),
    },
    shell: { isReady: false, prepare: () => undefined },
  },
  play: async ({ canvas }) => expect(await canvas.findByText(/\b40\b/)).toBeVisible(),
};
