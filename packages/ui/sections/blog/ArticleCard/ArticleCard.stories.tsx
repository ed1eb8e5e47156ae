import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, nurseObjects } from '../../../storybook/fixtures.ts';
import { ArticleCard } from './ArticleCard.tsx';

const meta: Meta<typeof ArticleCard> = {
  component: ArticleCard,
  args: { article: nurseObjects },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof ArticleCard>;

export const Default: Story = {};

export const WithoutPicture: Story = { args: { article: { ...nurseObjects, picture: undefined } } };

export const LongText: Story = {
  args: { article: { ...nurseObjects, title: LONG_TEXT, excerpt: `${LONG_TEXT}. ${LONG_TEXT}.` } },
};
