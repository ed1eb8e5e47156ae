import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { offers } from '../../../storybook/experienceFixtures.ts';
import { organization } from '../../../storybook/fixtures.ts';
import { translated } from '../../../storybook/translated.ts';
import { EventTabs } from './EventTabs.tsx';

const { email, whatsapp } = organization.contact;

const meta: Meta<typeof EventTabs> = {
  component: EventTabs,
  args: { offers, contact: { email, whatsapp }, kind: 'privados' },
  render: function Chooser(args) {
    const [kind, setKind] = useState(args.kind);
    return <EventTabs {...args} kind={kind} onKindChange={setKind} />;
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof EventTabs>;

export const Default: Story = {};

export const PublicWithAnAnswerOpen: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { selected: false }));
    await userEvent.click(canvas.getByText(translated('¿Tiene algún costo?')));
    await expect(canvas.getByText(translated('No, es gratuito.'))).toBeVisible();
  },
};
