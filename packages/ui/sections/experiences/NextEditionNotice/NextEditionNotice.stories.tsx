import type { Meta, StoryObj } from '@storybook/react-vite';
import { edition } from '../../../storybook/experienceFixtures.ts';
import { NextEditionNotice } from './NextEditionNotice.tsx';

const meta: Meta<typeof NextEditionNotice> = {
  component: NextEditionNotice,
  args: { edition, isOver: true },
  parameters: { frame: 'card' },
};
export default meta;

export const Default: StoryObj<typeof NextEditionNotice> = {};
