import * as shared from '@arbolitos/domain/donations/shapes.ts';
import { taxDetails, taxReceiptState } from '@arbolitos/domain/tax/shapes.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

/** A CFDI that answers no request: one for the public at large, or one that the donor got by other means. */
export const OUTSIDE_INVOICE_KINDS = ['global', 'elsewhere'] as const;

/** The state of a payment's request or, without one, the kind of the outside invoice that covers it. */
export const invoiceState = z.enum([...taxReceiptState.options, ...OUTSIDE_INVOICE_KINDS]);

export const taxReceiptSchema = z.object({
  paymentId: z.string(),
  donationId: z.string(),
  confirmationId: z.string(),
  email: z.nullable(z.string()),
  /** Net of refunds. */
  amount: z.number(),
  paidAt: z.string(),
  channel: shared.paymentChannel,
  requestedAt: z.string(),
  issuedAt: z.nullable(z.string()),
  ...taxDetails.shape,
  state: shared.addedLater(taxReceiptState),
  /** The CFDI's last mail to the present `email`. */
  mail: shared.addedLater(z.enum(['unsent', 'pending', 'sent', 'failed'])),
  /** This payment's part of the CFDI's total. */
  invoicedAmount: shared.addedLater(z.nullable(z.number())),
  /** The CFDI's "folio fiscal". */
  cfdiId: shared.addedLater(shared.textOrNull),
  /** That of the global invoice that held the payment before it was asked for. */
  globalCfdiId: shared.addedLater(shared.textOrNull),
  /** Changes with the details and the files. */
  version: shared.addedLater(z.string()),
  /** How many payments the CFDI covers. */
  paymentCount: shared.addedLater(z.number()),
});
export type TaxReceipt = z.infer<typeof taxReceiptSchema>;

export interface TaxReceiptFilter {
  status?: 'requested' | 'issued';
  needsCancelling?: boolean;
  /** Of the donor who made this donation. */
  donorOf?: string;
}

export interface TaxReceiptsDesk {
  /** Searches legal name, RFC, e-mail and confirmation ID. A request whose money all went back is left out. */
  list: List<TaxReceipt, TaxReceiptFilter>;
  /**
   * Stores both privately, and mails them unless the donor's present address has them. Other files replace them.
   * `seen` is the `version` that the member was shown.
   * Refusals: `wrong_file_kind`, `too_large`, `not_paid`, `changed_meanwhile` and those that begin with `cfdi_`.
   */
  attach(paymentId: string, files: { pdf: Blob; xml: Blob }, seen?: string): Promise<TaxReceipt>;
  download(paymentId: string, kind: 'pdf' | 'xml'): Promise<Blob>;
  /** Refusals: `no_email`, and `not_paid` for a CFDI that needs cancelling. */
  resend?(paymentId: string): Promise<TaxReceipt>;
  /** Removes a CFDI that needed cancelling. Any money left waits for a new one. Refusal: `changed_meanwhile`. */
  markCancelled?(paymentId: string): Promise<void>;
}
