import type { Meta, StoryObj } from '@storybook/react-vite';
import { facts } from '../../../storybook/experienceFixtures.ts';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { KeyFacts } from './KeyFacts.tsx';

const meta: Meta<typeof KeyFacts> = {
  component: KeyFacts,
  args: { title: 'Detalles clave', facts },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof KeyFacts>;

export const Default: Story = {};

export const LongTextOnForest: Story = {
  args: {
    title: undefined,
    surface: 'forest',
    facts: [{ icon: 'place', label: 'Lugar', values: [LONG_TEXT], note: LONG_TEXT }],
  },
};
