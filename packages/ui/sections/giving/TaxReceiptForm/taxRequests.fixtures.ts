import type { TaxRequest, TaxRequests } from '@arbolitos/domain/donations/api.ts';
import { paidReceipt } from '../../../storybook/donationFixtures.ts';

/** A donation with one payment for each state given, a month apart and newest first. */
export function taxRequests(...states: TaxRequest['state'][]): TaxRequests {
  return {
    receiptToken: paidReceipt.receiptToken,
    confirmationId: paidReceipt.confirmationId,
    email: 'maria@example.org',
    unrequestedPayments: 0,
    requests: states.map((state, index) => ({
      paymentNumber: states.length - index,
      paidAt: `2025-0${8 - index}-15T18:00:00Z`,
      amount: 35_000,
      state,
      isMailed: state === 'issued',
      details: {
        rfc: 'NUMJ800101AB1',
        legalName: 'María José Ñúñez',
        postalCode: '06700',
        regime: '605',
        use: 'D04',
      },
    })),
  };
}

/** A running monthly gift whose renewals make their own requests. */
export function standingRequests(): TaxRequests {
  const made = taxRequests('issued');
  return { ...made, willRenew: true, standing: made.requests[0]?.details };
}
