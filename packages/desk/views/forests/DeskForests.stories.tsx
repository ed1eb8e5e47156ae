import { LOGO_LONGEST_SIDE } from '@arbolitos/domain/desk/limits.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { companyForest, fakeForests, manyForests, personalForest } from '../../storybook/forests.fixtures.ts';
import { fieldNamed } from '../../storybook/forms.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { NewPlanting } from '../plantings/NewPlanting.tsx';
import { DeskForests } from './DeskForests.tsx';
import { ForestEditor } from './ForestEditor.tsx';
import { ForestRecord } from './ForestRecord.tsx';
import { sentLogos, whiteLogo } from './logos.fixtures.ts';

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
  async play({ canvas, canvasElement, userEvent }) {
    await waitFor(() => expect(fieldNamed(canvasElement, 'agreedPrice')).toHaveValue('30'));
    const field = canvas.getAllByRole('group').at(-1) as HTMLElement;
    const input = field.querySelector('input') as HTMLInputElement;
    await userEvent.upload(input, whiteLogo());
    await expect(await canvas.findByRole('alert')).toBeVisible();

    for (const logo of await sentLogos()) {
      const earlier = field.querySelector('img')?.src;
      await userEvent.upload(input, logo);
      await waitFor(() => expect(field.querySelector('img')?.src).not.toBe(earlier), { timeout: 20_000 });
      const preview = field.querySelector('img') as HTMLImageElement;
      await preview.decode();
      await expect(preview.naturalWidth).toBe(LOGO_LONGEST_SIDE);
      await expect(preview.naturalWidth / preview.naturalHeight).toBeCloseTo(3, 1);
    }
    input.blur();
  },
};

export const ChosenAmongMany: Story = {
  tags: ['phone-only'],
  parameters: {
    fake: { query: `?view=reserve&forest=${companyForest.id}`, desk: { forests: fakeForests(manyForests) } },
  },
  render: () => <NewPlanting mode="reserve" />,
  play: async ({ canvas }) => expect(await canvas.findByRole('searchbox')).toBeVisible(),
};
