import type { Meta, StoryObj } from '@storybook/react-vite';
import { SurvivalNote } from './SurvivalNote.tsx';

const meta: Meta<typeof SurvivalNote> = {
  component: SurvivalNote,
  args: {
    survival: { on: '2025-03-08', source: 'count', lookedAt: 120, alive: 103, diedBefore: 2, rate: 0.85 },
  },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof SurvivalNote>;

export const Default: Story = {};

export const SeveralPlantings: Story = {
  args: { survival: { on: '2025-03-08', lookedAt: 640, alive: 531, covered: 6200, surviving: 5084 } },
};

export const NotYetCounted: Story = { args: { survival: null } };
