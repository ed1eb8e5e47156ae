import { OBJECTIVE_CODES } from '@arbolitos/domain/content/project.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ProjectObjectives } from './ProjectObjectives.tsx';

const meta: Meta<typeof ProjectObjectives> = {
  component: ProjectObjectives,
  args: { codes: ['RE', 'CS', 'FC', 'PA'] },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectObjectives>;

export const Default: Story = {};

export const AllWithOneChosen: Story = {
  args: { codes: [...OBJECTIVE_CODES] },
  async play({ canvas, userEvent }) {
    const tile = canvas.getByRole('button', { name: /^MCC/ });
    await userEvent.click(tile);
    await expect(tile.querySelector('span')).toBeVisible();
  },
};
