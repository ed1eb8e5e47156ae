import type { Meta, StoryObj } from '@storybook/react-vite';
import { project } from '../../../storybook/treeFixtures.ts';
import { TreeInvitation } from './TreeInvitation.tsx';

const meta: Meta<typeof TreeInvitation> = {
  component: TreeInvitation,
  args: { project, isStanding: true },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof TreeInvitation>;

export const Default: Story = {};

export const WithNoProject: Story = { args: { project: undefined }, tags: ['phone-only'] };
