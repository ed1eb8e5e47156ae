import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { organization } from '../../../storybook/fixtures.ts';
import { SiteHeader } from './SiteHeader.tsx';

const meta: Meta<typeof SiteHeader> = {
  component: SiteHeader,
  args: { name: organization.name, page: { route: 'projects' } },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof SiteHeader>;

export const Default: Story = {};

export const MenuOpen: Story = {
  decorators: [
    (Story) => (
      <div style={{ minHeight: '26rem' }}>
        <Story />
      </div>
    ),
  ],
  async play({ canvas, canvasElement, userEvent }) {
    // On a phone the menus are in the drawer, whose button is the only one in the header.
    const drawerButton = canvas.queryByRole('button');
    if (drawerButton) await userEvent.click(drawerButton);
    const group = [...canvasElement.querySelectorAll('summary')].find((summary) => summary.checkVisibility());
    if (group) await userEvent.click(group);
    await expect(canvas.getAllByRole('link', { name: /Blog/ }).some((link) => link.checkVisibility())).toBe(
      true,
    );
  },
};

export const LongName: Story = {
  args: { name: 'Arbolitos Sierra Madre Occidental Patamban' },
  async play({ canvas }) {
    const logo = canvas.getByRole('link', { name: /Arbolitos Sierra/ });
    await expect(logo.scrollWidth).toBeLessThanOrEqual(logo.clientWidth);
    await expect(logo.offsetHeight).toBeLessThan(canvas.getByRole('banner').offsetHeight);
  },
};
