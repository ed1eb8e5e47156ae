import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useState, type ReactElement } from 'react';
import { translated } from '../../storybook/translated.ts';
import { Tabs, type TabsProps } from './Tabs.tsx';

function Controlled(props: TabsProps<string>): ReactElement {
  const [selected, setSelected] = useState(props.selected);
  return <Tabs {...props} selected={selected} onSelect={setSelected} />;
}

const meta: Meta<typeof Tabs> = {
  component: Tabs,
  args: {
    label: 'Donadores',
    selected: 'people',
    tabs: [
      { id: 'people', label: 'Personas', content: 'Quienes donan a título propio.' },
      { id: 'companies', label: 'Empresas', content: 'Quienes donan en equipo.' },
    ],
  },
  render: (args) => <Controlled key={args.selected} {...args} />,
};
export default meta;
type Story = StoryObj<typeof Tabs>;

export const Default: Story = {};

export const ByKeyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('tabpanel', { name: translated('Empresas') })).toBeVisible();
  },
};
