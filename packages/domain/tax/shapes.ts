/** The JSON that SQL gives about tax receipts. Public pages import only its types. */
import * as z from 'zod/mini';
import { addedLater, textOrNull } from '../donations/shapes.ts';

/**
 * - `to_cancel`: money went back after the CFDI was issued, so it no longer says what was given.
 * - `void`: all the money went back before one was issued.
 */
export const taxReceiptState = z.enum(['requested', 'issued', 'to_cancel', 'void']);

export const taxDetails = z.object({
  rfc: z.string(),
  legalName: z.string(),
  postalCode: z.string(),
  regime: z.string(),
  use: z.string(),
});

export const taxRequest = z.object({
  paymentNumber: z.number(),
  paidAt: z.string(),
  amount: z.number(),
  state: taxReceiptState,
  /** The CFDI has gone to the donation's present address. */
  isMailed: z.boolean(),
  details: taxDetails,
});

export const taxRequests = z.object({
  receiptToken: z.string(),
  confirmationId: z.string(),
  /** A gift that staff recorded may have none. */
  email: textOrNull,
  /** How many payments could have a tax receipt, and have no request. */
  unrequestedPayments: z.number(),
  /** It is a monthly gift that is running. */
  willRenew: addedLater(z.boolean()),
  /** The details with which each renewal makes its own request. */
  standing: addedLater(z.nullable(taxDetails)),
  /** One for each payment, newest first. */
  requests: z.array(taxRequest),
});
