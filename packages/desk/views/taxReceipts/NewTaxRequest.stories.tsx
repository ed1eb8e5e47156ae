import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { NewTaxRequest } from './NewTaxRequest.tsx';

const meta: Meta<typeof NewTaxRequest> = {
  component: NewTaxRequest,
  decorators: [atDesk],
  args: { id: 'maria' },
  parameters: { fake: { query: '?view=taxRequest&id=maria' } },
};
export default meta;

export const Default: StoryObj<typeof NewTaxRequest> = {
  play: async ({ canvas }) => expect(await canvas.findByLabelText('RFC')).toHaveValue('NUMJ800101AB1'),
};
