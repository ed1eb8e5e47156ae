import { translated } from '@arbolitos/ui/storybook/translated.ts';
import type { Decorator, Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { fakeGeolocation } from '../../storybook/device.fixtures.ts';
import { fieldBatch } from '../../storybook/field.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { openCamera, takePhoto } from './camera.fixtures.ts';
import { FieldWork } from './FieldWork.tsx';
import { BESIDE_TREE, noSignal, parcelOf, phoneWith, planting } from './phone.fixtures.ts';

/** The transform holds the loop, which would cover the window, to the height of a small phone. */
const onSmallPhone: Decorator = (Story) => (
  <div style={{ minHeight: 667, transform: 'scale(1)' }}>
    <Story />
  </div>
);

const at = (params: string, carried?: Parameters<typeof phoneWith>[0]) => ({
  fake: { query: `?view=fieldWork&${params}`, desk: noSignal, device: phoneWith(carried) },
});

const meta: Meta<typeof FieldWork> = {
  component: FieldWork,
  decorators: [onSmallPhone, atDesk],
  args: { id: fieldBatch.id },
  parameters: { frame: 'page' },
};
export default meta;

type Story = StoryObj<typeof FieldWork>;

export const Default: Story = {
  parameters: at('mode=plant', { openCamera, parcels: [parcelOf(planting)] }),
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector('video')).toBeVisible(), { timeout: 5000 }),
};

export const NewDay: Story = {
  tags: ['phone-only'],
  parameters: at('mode=plant', { chosenOn: '2025-06-01' }),
  play: async ({ canvas }) =>
    expect(await canvas.findByDisplayValue(translated(planting.species))).toBeVisible(),
};

export const Photographed: Story = {
  parameters: at('mode=plant&tree=ARB-9B2F-6MRQ'),
  play: async ({ canvas, canvasElement }) => {
    await canvas.findByRole('heading', { name: /Emilia/ });
    await takePhoto(canvasElement);
    await expect(await canvas.findByRole('img')).toBeVisible();
  },
};

/** Its photo is no longer on the phone either. */
export const LeftOver: Story = {
  tags: ['phone-only'],
  parameters: at('mode=plant', { leftOver: { photo: { key: 'photo', takenAt: 0 } } }),
  play: ({ canvas }) => waitFor(() => expect(canvas.getAllByRole('alert')).toHaveLength(2)),
};

export const VisitWithPoorPosition: Story = {
  tags: ['phone-only'],
  parameters: at('mode=visit&tree=ARB-4T8D-2HW8', {
    geolocation: fakeGeolocation({ ...BESIDE_TREE, accuracy: 85 }),
  }),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click((await canvas.findAllByRole('radio'))[0] as Element);
    await expect(canvas.getByText(/±85/)).toBeVisible();
  },
};

/** The camera is refused, and the phone is nearly full. */
export const FoundDead: Story = {
  tags: ['phone-only'],
  parameters: at('mode=visit', {
    room: async () => ({ freeBytes: 32e6, isLasting: true }),
    parcels: [parcelOf({ ...planting, kind: 'visit', treeId: 'ARB-4T8D-2HW8', condition: 'dead' })],
  }),
  play: async ({ canvas }) => expect(await canvas.findByRole('alert')).toHaveTextContent('40'),
};

export const AlreadyPlanted: Story = {
  tags: ['phone-only'],
  parameters: at('mode=plant'),
  play: async ({ canvas, userEvent }) => {
    await canvas.findByRole('heading', { level: 2 });
    await userEvent.click(canvas.getAllByRole('button')[1] as Element);
    await userEvent.click(await canvas.findByRole('button', { name: /Canelo/ }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Canelo');
  },
};
