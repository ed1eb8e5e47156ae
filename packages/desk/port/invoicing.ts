import type { TaxDetails } from '@arbolitos/domain/donations/api.ts';
import { paymentChannel, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import { taxDetails } from '@arbolitos/domain/tax/shapes.ts';
import * as z from 'zod/mini';
import { PURPOSES } from './ledger.ts';
import type { List } from './list.ts';
import { invoiceState, OUTSIDE_INVOICE_KINDS } from './taxReceipts.ts';

const namedGift = z.object({ donationId: z.string(), confirmationId: z.string() });
const donorsGift = z.extend(namedGift, { donor: textOrNull, email: textOrNull });
const standingPayment = z.object({
  paidAt: z.string(),
  /** Net of refunds. */
  amount: z.number(),
  currency: z.string(),
});

export const giftInvoicingSchema = z.extend(donorsGift, {
  isOtherIncome: z.boolean(),
  isPaidWithCode: z.boolean(),
  /** It is a monthly gift that is running. */
  willRenew: z.boolean(),
  /** The details with which each renewal makes its own request. */
  standing: z.nullable(taxDetails),
  /** Those that can still be corrected: the standing ones, or those of the newest request that waits. */
  details: z.nullable(taxDetails),
  /** The last that this donor gave for any gift. */
  latestDetails: z.nullable(taxDetails),
  /** Changes with the requests, the standing details and the donor's address. */
  version: z.string(),
  /** Those with money standing, newest first. */
  payments: z.array(
    z.extend(standingPayment, {
      id: z.string(),
      state: z.nullable(invoiceState),
      /** A request made now would cover it. */
      isOpen: z.boolean(),
      /** The folio fiscal of the global invoice that holds it. */
      globalCfdiId: textOrNull,
    }),
  ),
});
export type GiftInvoicing = z.infer<typeof giftInvoicingSchema>;

export interface StaffTaxRequest extends TaxDetails {
  /** False starts no standing details. Those that exist are always corrected. */
  coversRenewals: boolean;
  /** Mails the donor the acknowledgement, with their link to the request. */
  tellsDonor: boolean;
  /** The `version` that the member was shown. */
  seen: string;
}

export const savedTaxRequestSchema = z.object({ hasChanged: z.boolean(), mailedTo: textOrNull });
export type SavedTaxRequest = z.infer<typeof savedTaxRequestSchema>;

export const uninvoicedPaymentSchema = z.extend(donorsGift, {
  ...standingPayment.shape,
  paymentId: z.string(),
  paymentNumber: z.number(),
  channel: paymentChannel,
  reference: textOrNull,
  purpose: z.enum(PURPOSES),
  /** What other income was for, in staff's words. */
  concept: textOrNull,
  /** Null when nobody asked for a tax receipt. */
  details: z.nullable(taxDetails),
  /** It has a CFDI for another amount. */
  needsCancelling: z.boolean(),
  /** It is flagged, and may yet be refunded. */
  needsAttention: z.boolean(),
});
export type UninvoicedPayment = z.infer<typeof uninvoicedPaymentSchema>;

export interface UninvoicedFilter {
  /** Days in Mexico City, both included. */
  from: string;
  to: string;
  details?: 'with' | 'without';
  nature?: 'donation' | 'other';
}

export const uninvoicedTotalsSchema = z.object({
  count: z.number(),
  /** Of those in pesos. */
  total: z.number(),
  foreignCount: z.number(),
  /** Those in pesos with no request, which one outside invoice can cover. */
  coverable: z.object({ count: z.number(), total: z.number(), version: z.string() }),
});
export type UninvoicedTotals = z.infer<typeof uninvoicedTotalsSchema>;

export const outsideInvoiceSchema = z.object({
  id: z.string(),
  kind: z.enum(OUTSIDE_INVOICE_KINDS),
  cfdiId: textOrNull,
  /** The days of its first and last payments. */
  from: z.string(),
  to: z.string(),
  recordedAt: z.string(),
  paymentCount: z.number(),
  /** As it was recorded. */
  total: z.number(),
  currency: z.string(),
  /** Its gift, if it covers one payment. */
  gift: z.nullable(namedGift),
  /** Its payments that have since changed in amount or been asked for by name, and the gifts of the first 20. */
  changedCount: z.number(),
  changed: z.array(namedGift),
});
export type OutsideInvoice = z.infer<typeof outsideInvoiceSchema>;

export interface NewOutsideInvoice {
  key: string;
  kind: OutsideInvoice['kind'];
  /** A global invoice must have one. */
  cfdiId: string | null;
  /** The coverable payments of a period, or one payment. */
  filter: UninvoicedFilter | { id: string };
  /** For a period: the `coverable.version` that the member was shown. */
  seen?: string;
}

export interface InvoicingDesk {
  /** Refusal: `not_found`. */
  ofGift(donationId: string): Promise<GiftInvoicing>;
  /** Makes or corrects the request of each open payment. Refusals: `not_paid`, `changed_meanwhile`. */
  request(donationId: string, request: StaffTaxRequest): Promise<SavedTaxRequest>;
  /**
   * `part` is `all` that waits with the standing details, only the `renewals`, or one payment's ID.
   * It mails nobody. Refusal: `changed_meanwhile`.
   */
  withdraw(donationId: string, part: string, seen: string): Promise<void>;
  /** The payments with money standing and no valid CFDI, oldest first. None was paid with a code. */
  uninvoiced: List<UninvoicedPayment, UninvoicedFilter>;
  totals(filter: UninvoicedFilter): Promise<UninvoicedTotals>;
  /** Those whose days meet the period. */
  outsideInvoices: List<OutsideInvoice, Pick<UninvoicedFilter, 'from' | 'to'>>;
  /** Gives how many payments it covers. Refusals: `changed_meanwhile`, `cfdi_in_use`, `saved_before_edit`. */
  recordOutside(invoice: NewOutsideInvoice): Promise<number>;
  /** Its payments have no invoice again. */
  undoOutside(id: string): Promise<void>;
}
