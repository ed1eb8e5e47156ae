import type { Meta, StoryObj } from '@storybook/react-vite';
import { translated } from '../../storybook/translated.ts';
import { Section } from '../Section/Section.tsx';
import { Ridge } from './Ridge.tsx';

const meta: Meta<typeof Ridge> = {
  component: Ridge,
  args: { placement: 'foot', fill: 'paper' },
  render: (args) => (
    <div style={{ position: 'relative' }}>
      <Section surface="forest">{translated('Donde termina el bosque')}</Section>
      <Ridge {...args} />
    </div>
  ),
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof Ridge>;

export const Default: Story = {};
