import { donorIntros } from '@arbolitos/content-loader/generated/donorIntros.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { screen } from '../../storybook/content.ts';
import { answering, donors, links, ready } from '../../storybook/donationFixtures.ts';
import { MyTreesScreen, type MyTreesScreenProps } from './MyTreesScreen.tsx';

const meta: Meta<typeof MyTreesScreen> = {
  component: MyTreesScreen,
  args: { ...links, donors: ready(donors), onSearch: fn(), onSendLink: answering(null) },
  parameters: screen<MyTreesScreenProps>('myTrees', (language) => ({ intro: donorIntros[language].myTrees })),
};
export default meta;
type Story = StoryObj<typeof MyTreesScreen>;

export const Default: Story = {};

export const OpeningATree: Story = { args: { isOpeningTree: true }, tags: ['phone-only'] };
