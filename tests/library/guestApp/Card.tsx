import { DonationCard } from 'arbolitos';

const hills =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 5'%3E%3Cpath fill='%23bde' d='M0 0h8v5H0z'/%3E%3Cpath fill='%23485' d='M0 5V3l2-1 3 2 3-2v3z'/%3E%3C/svg%3E";

export const Card = () => (
  <DonationCard
    card={{
      id: 'tree',
      title: 'Plant a tree',
      lines: ['With a certificate'],
      picture: { src: hills, alt: '' },
    }}
    methods={{ status: 'ready', data: { methods: ['stripe'], paypal: null } }}
    onDonate={async (order) => {
      Object.assign(window, { order });
      return { ok: true, data: { receiptToken: 'token', checkout: null } };
    }}
    onContinue={() => undefined}
  />
);
