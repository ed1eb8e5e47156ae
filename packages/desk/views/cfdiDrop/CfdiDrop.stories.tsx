import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { cfdiFiles } from '../../storybook/cfdiDrop.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { CfdiDrop } from './CfdiDrop.tsx';

const meta: Meta<typeof CfdiDrop> = {
  component: CfdiDrop,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=cfdiDrop' } },
};
export default meta;

export const Default: StoryObj<typeof CfdiDrop> = {
  async play({ canvas, userEvent }) {
    await userEvent.upload(await canvas.findByLabelText(/Elegir archivos|Choose files/), [
      ...cfdiFiles(1, '2025-03-21'),
      ...cfdiFiles(2, '2025-06-30'),
      ...cfdiFiles(3, '2025-05-21', { total: '135.00' }),
    ]);
    await userEvent.click(await canvas.findByRole('button', { name: /(Adjuntar|Attach) 1 / }));
    await userEvent.click(await canvas.findByRole('radio', { name: /20 de mayo|May 20/ }));
    await expect(await canvas.findByText(/Se adjuntó 1 factura|1 CFDI was attached/)).toBeVisible();
    await expect(canvas.getByRole('button', { name: /(Adjuntar|Attach) 1 / })).toBeVisible();
  },
};
