import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskForm } from './DeskForm.tsx';

const meta: Meta<typeof DeskForm> = {
  component: DeskForm,
  decorators: [atDesk],
  args: {
    submitLabel: 'Registrar',
    run: async () => undefined,
    fields: [{ name: 'treeCount', kind: 'count', max: 500 }, { name: 'species' }],
  },
};
export default meta;

type Story = StoryObj<typeof DeskForm>;

export const Default: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox', { name: /Cuántos|How many/ }), '2.5{Enter}');
    await expect(await canvas.findAllByRole('link')).toHaveLength(2);
  },
};
