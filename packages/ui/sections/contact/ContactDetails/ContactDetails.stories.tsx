import type { Meta, StoryObj } from '@storybook/react-vite';
import { organization, picture } from '../../../storybook/fixtures.ts';
import { ContactDetails } from './ContactDetails.tsx';

const meta: Meta<typeof ContactDetails> = {
  component: ContactDetails,
  args: {
    contact: organization.contact,
    social: organization.social,
    picture: picture('pages/contact/hero.jpg'),
  },
  parameters: { frame: 'card' },
};
export default meta;
type Story = StoryObj<typeof ContactDetails>;

export const Default: Story = {};

export const WithoutPictureOrNetworks: Story = { args: { picture: undefined, social: [] } };
