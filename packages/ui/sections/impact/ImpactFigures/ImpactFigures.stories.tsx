import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ImpactFigures } from './ImpactFigures.tsx';
import { impact, noImpact } from './fixtures.ts';

const meta: Meta<typeof ImpactFigures> = {
  component: ImpactFigures,
  tags: ['cover'],
  args: { projects: projects.es, onRetry: fn() },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ImpactFigures>;

/** With a factor for carbon. `ImpactScreen` shows every part, with none. */
export const Default: Story = {
  args: {
    impact: { status: 'ready', data: { ...noImpact, total: impact.total, map: impact.map } },
    carbon: { kilogramsPerTreeYear: 10, source: 'Estudio de muestra', href: 'https://example.org/estudio' },
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/ 51 ton/)).toHaveTextContent(/estim/i);
  },
};

export const Loading: Story = { args: { impact: { status: 'loading' } } };

export const Empty: Story = { args: { impact: { status: 'ready', data: noImpact } } };

export const Failed: Story = { args: { impact: { status: 'failed' } } };
