import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import {
  flow,
  photoCard,
  ready,
  recurringCard,
  refusing,
  secondStep,
  treeCard,
} from '../../../storybook/donationFixtures.ts';
import { DonationCard, type DonationCardProps } from './DonationCard.tsx';

const meta: Meta<typeof DonationCard> = {
  component: DonationCard,
  args: { ...flow, card: treeCard },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof DonationCard>;

const { email } = secondStep;

const submit: Story['play'] = async ({ canvas, userEvent }) => {
  await userEvent.click(canvas.getByRole('button', { description: /./ }));
};
const submitAndSeeErrors: Story['play'] = async (context) => {
  await submit(context);
  await waitFor(() =>
    expect(
      context.canvas.getByRole('link', { name: /^(Correo|Invalid e|Escribe tu n|Enter your f)/ }),
    ).toBeVisible(),
  );
};
const submitAndSeeFailure: Story['play'] = async (context) => {
  await submit(context);
  await context.canvas.findByRole('alert');
};

/** Draws a plain button where PayPal draws its own, and contacts nobody. */
const loadPayPal: DonationCardProps['loadPayPal'] = async () => ({
  Buttons() {
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'PayPal' });
    button.style.cssText = 'width:100%;height:48px;border:2px dashed;border-radius:24px;background:none';
    return { render: async (container) => container.append(button), close: async () => button.remove() };
  },
});

export const Default: Story = {};

export const NoTrees: Story = { args: { prefill: { treeCount: 0, email } } };

export const MostTrees: Story = { args: { prefill: { treeCount: 999, email, projectSlug: 'salento' } } };

export const InvalidEmail: Story = {
  args: { prefill: { email: 'maria@example' } },
  play: submitAndSeeErrors,
};

export const TreeNames: Story = {
  args: {
    card: photoCard,
    prefill: { treeNames: ['Abuela Chela', 'El ahuehuete de toda la familia', ''], email },
  },
};

export const Monthly: Story = { args: { card: recurringCard, prefill: { email } } };

export const MonthlyBelowOneTree: Story = {
  args: { card: recurringCard, prefill: { monthlyPreset: 0, monthlyAmount: '20', email } },
};

export const SingleWithCents: Story = {
  args: { card: recurringCard, prefill: { frequency: 'single', singleAmount: '35.50', email } },
};

export const SecondStep: Story = { args: { prefill: secondStep } };

export const SecondStepWithErrors: Story = {
  args: { prefill: { step: 2, email, phone: '55 12', method: 'stripe' } },
  play: submitAndSeeErrors,
};

export const Personalised: Story = {
  args: {
    prefill: {
      ...secondStep,
      projectSlug: 'patamban',
      dedication: 'Graciela Ruiz',
      isListed: true,
      publicName: 'Familia Ñúñez',
      method: 'stripe',
    },
  },
};

export const MonthlyMethods: Story = {
  args: { card: recurringCard, prefill: { ...secondStep, method: 'stripe' } },
};

export const TooMuchForOxxo: Story = {
  args: {
    prefill: { ...secondStep, treeCount: 300 },
    methods: ready({ methods: ['stripe', 'gift'], paypal: null }),
  },
};

export const MethodsLoading: Story = { args: { prefill: secondStep, methods: { status: 'loading' } } };

export const MethodsFailed: Story = { args: { prefill: secondStep, methods: { status: 'failed' } } };

export const PayPalButton: Story = {
  args: { prefill: { ...secondStep, method: 'paypal' }, loadPayPal },
  async play({ canvas }) {
    await canvas.findByRole('button', { name: 'PayPal' });
  },
};

export const PayPalButtonUnavailable: Story = {
  args: {
    prefill: { ...secondStep, method: 'paypal' },
    loadPayPal: async () => ({
      Buttons: () => ({
        isEligible: () => false,
        render: async () => undefined,
        close: async () => undefined,
      }),
    }),
  },
  async play({ canvas }) {
    await canvas.findByText(/página de PayPal|PayPal’s own page/);
  },
};

export const GiftCodeRefused: Story = {
  args: {
    prefill: { ...secondStep, method: 'gift', giftCode: 'CEDR05' },
    onDonate: refusing({ error: 'gift_code_insufficient', balance: 2_000 }),
  },
  play: submitAndSeeFailure,
};

/** The page was opened before a rise. Nothing is charged until the donor has seen the new total. */
export const PriceHasRisen: Story = {
  args: {
    prefill: { ...secondStep, treeCount: 3, method: 'stripe' },
    onDonate: refusing({ error: 'price_changed', prices: { tree: 4_000, photo: 7_000 } }),
  },
  async play(context) {
    await submit(context);
    await context.canvas.findByText('$120.00 MXN');
  },
};

/** The link in a code's e-mail chooses its trees and fills in the code. */
export const OpenedWithACode: Story = {
  tags: ['phone-only'],
  args: { prefill: { treeCount: 3, method: 'gift', giftCode: 'CEDR05' } },
};

/** Nothing is spent until the donor has seen where the code plants. */
export const CodePlantsElsewhere: Story = {
  tags: ['phone-only'],
  args: {
    offersUpdates: true,
    prefill: { ...secondStep, method: 'gift', giftCode: 'CEDR05', projectSlug: 'salento' },
    onDonate: refusing({
      error: 'price_changed',
      prices: { tree: 3_000, photo: 6_500 },
      detour: { projectSlug: 'patamban' },
    }),
  },
  async play(context) {
    await submit(context);
    await context.canvas.findByText('$30.00 MXN');
  },
};

export const Sending: Story = {
  args: {
    prefill: { ...secondStep, method: 'stripe' },
    onDonate: fn(() => new Promise<never>(() => undefined)),
  },
  async play(context) {
    await submit(context);
    await waitFor(() => expect(context.args.onDonate).toHaveBeenCalledOnce());
  },
};

export const BackFromAnUnpaidCheckout: Story = {
  args: { prefill: { ...secondStep, method: 'stripe' }, notice: 'unpaid' },
};

export const MistypedEmail: Story = { args: { prefill: { ...secondStep, email: 'ana@gmial.con' } } };
