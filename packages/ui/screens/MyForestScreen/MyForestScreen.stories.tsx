import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from '../../storybook/content.ts';
import { ready } from '../../storybook/donationFixtures.ts';
import { ownedForest, ownerTools } from '../../storybook/ownerFixtures.ts';
import { MyForestScreen } from './MyForestScreen.tsx';

const meta: Meta<typeof MyForestScreen> = {
  component: MyForestScreen,
  args: { ...ownerTools, owned: ready(ownedForest('open')) },
  parameters: screen('myForest'),
};
export default meta;

export const Default: StoryObj<typeof MyForestScreen> = {};
