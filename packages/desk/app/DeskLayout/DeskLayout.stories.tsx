import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { UnsentPhotos } from '../../offline/UnsentPhotos.tsx';
import { fakeDevice } from '../../storybook/device.fixtures.ts';
import { refuse } from '../../storybook/tables.fixtures.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { DeskLayout } from './DeskLayout.tsx';
import { TabMenu } from './DeskMenu.tsx';

const meta: Meta<typeof DeskLayout> = {
  component: DeskLayout,
  decorators: [atDesk],
  args: { name: organization.name, hasMenu: true },
  render: (args) => (
    <DeskLayout {...args}>
      <TabMenu />
      <UnsentPhotos />
    </DeskLayout>
  ),
};
export default meta;

type Story = StoryObj<typeof DeskLayout>;

export const Default: Story = {
  parameters: {
    frame: 'page',
    fake: {
      query: '?view=trees',
      desk: { trees: { setPhoto: refuse('unreachable') } },
      device: fakeDevice([['ARB-7K3M-9QX2', new Blob()]]),
    },
  },
  play: async ({ canvas }) => expect(await canvas.findAllByRole('status')).not.toHaveLength(0),
};
