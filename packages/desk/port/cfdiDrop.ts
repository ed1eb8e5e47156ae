import { textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import { taxReceiptState } from '@arbolitos/domain/tax/shapes.ts';
import * as z from 'zod/mini';
import { taxReceiptSchema, type TaxReceipt } from './taxReceipts.ts';

const cfdiRequestSchema = z.extend(
  z.pick(taxReceiptSchema, {
    paymentId: true,
    donationId: true,
    confirmationId: true,
    email: true,
    amount: true,
    paidAt: true,
    issuedAt: true,
    rfc: true,
    legalName: true,
    postalCode: true,
    regime: true,
    use: true,
    globalCfdiId: true,
  }),
  {
    paymentNumber: z.number(),
    state: taxReceiptState,
    version: z.string(),
    /** Null too for a CFDI that was attached before folios were kept. */
    cfdiId: textOrNull,
    /** The same for the payments that share a CFDI. */
    filesKey: textOrNull,
    /** Only for a CFDI that was asked about. */
    mail: z.nullable(taxReceiptSchema.shape.mail),
    /** When, from its day on, its donor paid the same amount and asked for no tax receipt. */
    unrequestedAt: z.array(z.string()),
  },
);
export type CfdiRequest = z.infer<typeof cfdiRequestSchema>;

export const cfdiCandidatesSchema = z.object({
  requests: z.array(cfdiRequestSchema),
  /** The folios that staff marked as cancelled. */
  cancelledIds: z.array(z.string()),
  /** The folios that staff recorded as a global or outside invoice. */
  outsideIds: z.array(z.string()),
});
export type CfdiCandidates = z.infer<typeof cfdiCandidatesSchema>;

export interface CfdiDropDesk {
  /** Every request with one of these RFCs or folios, in any state. It changes nothing. */
  candidates(rfcs: string[], cfdiIds: string[]): Promise<CfdiCandidates>;
  /**
   * As `taxReceipts.attach`, but to exactly these payments of one donation. Answers with the first.
   * Refusal: `changed_meanwhile`, if any has another version or they no longer add up to the total.
   */
  attach(
    payments: { paymentId: string; version: string }[],
    files: { pdf: Blob; xml: Blob },
  ): Promise<TaxReceipt>;
  /** Takes a CFDI off its payments, with its files and any mail that has not left. Refusal: `changed_meanwhile`. */
  detach(paymentId: string, seen: string): Promise<void>;
}
