import type { Meta, StoryObj } from '@storybook/react-vite';
import { enquiry } from '../../../storybook/experienceFixtures.ts';
import { organization } from '../../../storybook/fixtures.ts';
import { EnquiryBanner } from './EnquiryBanner.tsx';

const { email, whatsapp } = organization.contact;

const meta: Meta<typeof EnquiryBanner> = {
  component: EnquiryBanner,
  args: { enquiry, contact: { email, whatsapp } },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof EnquiryBanner> = {};
