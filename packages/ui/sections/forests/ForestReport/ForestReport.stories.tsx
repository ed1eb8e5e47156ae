import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent } from 'storybook/test';
import { ForestReport } from './ForestReport.tsx';

const meta: Meta<typeof ForestReport> = {
  component: ForestReport,
  args: { reportUrl: () => '/report.pdf' },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ForestReport>;

export const Default: Story = {};

export const WrongDates: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.selectOptions(canvas.getByLabelText(/Periodo|Period/), 'days');
    await fireEvent.change(canvas.getByLabelText(/Primer día|First day/), {
      target: { value: '2024-06-01' },
    });
    await fireEvent.change(canvas.getByLabelText(/Último día|Last day/), { target: { value: '2024-01-31' } });
    await expect(await canvas.findByText(/anterior al primero|before the first/)).toBeVisible();
  },
};
