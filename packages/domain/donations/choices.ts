/** `tree` and `photo` are bought by the tree; `single` and `monthly` are free amounts. */
export const DONATION_KINDS = ['tree', 'photo', 'single', 'monthly'] as const;
export type DonationKind = (typeof DONATION_KINDS)[number];

export const PROVIDERS = ['stripe', 'paypal'] as const;
export type ProviderName = (typeof PROVIDERS)[number];

/** What the donor chooses. `stripe` is one choice: card, OXXO or SPEI is picked on Stripe's page. */
export const PAYMENT_METHODS = [...PROVIDERS, 'gift'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const DONOR_TYPES = ['person', 'company'] as const;
export type DonorType = (typeof DONOR_TYPES)[number];
