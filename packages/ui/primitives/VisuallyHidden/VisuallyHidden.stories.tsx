import type { Meta, StoryObj } from '@storybook/react-vite';
import { translated } from '../../storybook/translated.ts';
import { VisuallyHidden } from './VisuallyHidden.tsx';

const meta: Meta<typeof VisuallyHidden> = {
  component: VisuallyHidden,
  args: { children: ' sobre los objetos nodriza' },
  render: (args) => (
    <p>
      {translated('Leer más')}
      <VisuallyHidden {...args} />
    </p>
  ),
};
export default meta;
type Story = StoryObj<typeof VisuallyHidden>;

export const Default: Story = {};
