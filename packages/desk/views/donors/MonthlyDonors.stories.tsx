import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { MonthlyDonors } from './MonthlyDonors.tsx';

const meta: Meta<typeof MonthlyDonors> = {
  component: MonthlyDonors,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=monthly&list=failing' } },
};
export default meta;

export const Default: StoryObj<typeof MonthlyDonors> = {
  play: ({ canvas }) => waitFor(() => expect(canvas.getAllByRole('listitem')).toHaveLength(5)),
};
