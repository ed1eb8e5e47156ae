import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageHeader } from '../../../primitives/PageHeader/PageHeader.tsx';
import { organization } from '../../../storybook/fixtures.ts';
import { PageLayout } from './PageLayout.tsx';

const meta: Meta<typeof PageLayout> = {
  component: PageLayout,
  args: {
    organization: { ...organization, hasSamples: false },
    route: 'contact',
    children: (
      <>
        <PageHeader title="Contacto" />
        <div style={{ height: '8rem' }} />
      </>
    ),
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof PageLayout>;

export const Default: Story = {};
