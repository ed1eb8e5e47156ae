import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { fieldBatch, fieldTrees } from '../../storybook/field.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { FieldCount } from './FieldCount.tsx';
import { phoneWith } from './phone.fixtures.ts';
import { takePhoto } from './camera.fixtures.ts';

const meta: Meta<typeof FieldCount> = {
  component: FieldCount,
  decorators: [atDesk],
  args: { id: fieldBatch.id },
  parameters: { fake: { query: '?view=fieldCount', device: phoneWith() } },
};
export default meta;

export const Default: StoryObj<typeof FieldCount> = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    const [, alive] = await canvas.findAllByRole('textbox');
    await userEvent.type(alive as Element, '{Control>}a{/Control}31');
    for (const button of canvas.getAllByRole('button').slice(0, 2)) await userEvent.click(button);
    await takePhoto(canvasElement);
    await expect(await canvas.findByRole('img')).toBeVisible();
    await expect(canvas.getByRole('heading', { level: 2 })).toHaveTextContent(/32 .* 33/);
  },
};

const trees = fieldTrees.map((tree) =>
  tree.condition === 'dead' ? { ...tree, state: 'replaced' as const } : tree,
);

export const WithReplacements: StoryObj<typeof FieldCount> = {
  parameters: { fake: { device: phoneWith({ copies: [{ batch: fieldBatch, trees }] }) } },
  play: async ({ canvas }) => void (await canvas.findAllByRole('textbox')),
};
