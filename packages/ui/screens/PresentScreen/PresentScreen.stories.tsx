import { present } from '@arbolitos/content-loader/generated/present.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from '../../storybook/content.ts';
import { presentFlow } from '../../storybook/presentFixtures.ts';
import { PresentScreen, type PresentScreenProps } from './PresentScreen.tsx';

const meta: Meta<typeof PresentScreen> = {
  component: PresentScreen,
  args: presentFlow,
  parameters: screen<PresentScreenProps>('present', (language) => ({ page: present[language] })),
};
export default meta;

export const Default: StoryObj<typeof PresentScreen> = {};
