import { donorIntros } from '@arbolitos/content-loader/generated/donorIntros.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneTree } from '../../sections/trees/TreeMap/fixtures.ts';
import { screen } from '../../storybook/content.ts';
import { answering, gift, links, ready } from '../../storybook/donationFixtures.ts';
import { GiftScreen, type GiftScreenProps } from './GiftScreen.tsx';

const meta: Meta<typeof GiftScreen> = {
  component: GiftScreen,
  args: {
    ...links,
    gift: ready({
      ...gift,
      map: { ...oneTree, unplaced: [{ projectSlug: 'patamban', trees: 1 }], waiting: 1 },
    }),
    onLoadMore: answering(gift),
  },
  parameters: screen<GiftScreenProps>('gift', (language) => ({ intro: donorIntros[language].gift })),
};
export default meta;
type Story = StoryObj<typeof GiftScreen>;

export const Default: Story = {};

export const NotFound: Story = { args: { gift: ready(null) } };
