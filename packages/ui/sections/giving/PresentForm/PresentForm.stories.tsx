import type { Meta, StoryObj } from '@storybook/react-vite';
import { ready, secondStep } from '../../../storybook/donationFixtures.ts';
import { presentFlow, typedPresent } from '../../../storybook/presentFixtures.ts';
import { PresentForm } from './PresentForm.tsx';

const meta: Meta<typeof PresentForm> = { component: PresentForm, args: presentFlow };
export default meta;
type Story = StoryObj<typeof PresentForm>;

export const Default: Story = { args: { prefill: { ...typedPresent, timing: 'later' } } };

export const SecondStep: Story = { args: { prefill: { ...typedPresent, ...secondStep, method: 'stripe' } } };

export const ItsDayHasPassed: Story = {
  tags: ['phone-only', 'own-window'],
  args: { prefill: { ...typedPresent, ...secondStep, timing: 'later', sendOn: '2020-05-10' } },
};

export const NoWayToPay: Story = {
  tags: ['phone-only'],
  args: { methods: ready({ methods: ['gift'], paypal: null }) },
};
