import type { Meta, StoryObj } from '@storybook/react-vite';
import { organization } from '../../../storybook/fixtures.ts';
import { SiteFooter } from './SiteFooter.tsx';

const meta: Meta<typeof SiteFooter> = {
  component: SiteFooter,
  args: { organization, page: { route: 'home' } },
  decorators: [
    (Story) => (
      <div style={{ paddingTop: '4rem' }}>
        <Story />
      </div>
    ),
  ],
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof SiteFooter>;

export const Default: Story = {};
