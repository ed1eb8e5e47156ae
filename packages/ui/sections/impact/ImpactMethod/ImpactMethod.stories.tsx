import { impact } from '@arbolitos/content-loader/generated/impact.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { projectFigures } from '../../projects/ProjectFigures/fixtures.ts';
import { ImpactMethod } from './ImpactMethod.tsx';

const { method } = impact.es;

const meta: Meta<typeof ImpactMethod> = {
  component: ImpactMethod,
  args: {
    method: { ...method, terms: method.terms.slice(0, 2) },
    projects: [{ slug: 'patamban', name: 'Patamban' }],
    loadPlantings: async () => projectFigures.plantings,
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ImpactMethod>;

const asking =
  (answer: RegExp): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await canvas.findByText(answer, {}, { timeout: 10_000 })).toBeVisible();
  };

export const Default: Story = {};

export const NoPlantings: Story = {
  args: { loadPlantings: async () => [] },
  play: asking(/no hay plantaciones|no plantings/),
};

export const FileFailed: Story = {
  args: { loadPlantings: () => Promise.reject(new Error('No network')) },
  play: asking(/No pudimos|could not/),
};
