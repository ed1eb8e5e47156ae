import { donorIntros } from '@arbolitos/content-loader/generated/donorIntros.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { donorTrees } from '../../sections/trees/TreeMap/fixtures.ts';
import { screen } from '../../storybook/content.ts';
import {
  answering,
  donorActions,
  monthlyReceipt,
  paidReceipt,
  ready,
} from '../../storybook/donationFixtures.ts';
import { projectNames } from '../../storybook/fixtures.ts';
import { MyGiftsScreen, type MyGiftsScreenProps } from './MyGiftsScreen.tsx';

const meta: Meta<typeof MyGiftsScreen> = {
  component: MyGiftsScreen,
  args: {
    ...donorActions,
    projects: projectNames,
    onSendLink: answering(null),
    gifts: ready({ email: 'maria@example.org', donations: [paidReceipt, monthlyReceipt], map: donorTrees }),
  },
  parameters: screen<MyGiftsScreenProps>('myGifts', (language) => ({ intro: donorIntros[language].myGifts })),
};
export default meta;
type Story = StoryObj<typeof MyGiftsScreen>;

export const Default: Story = {};
