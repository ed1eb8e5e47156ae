import { nullIf } from '@arbolitos/domain/failure.ts';
import * as z from 'zod/mini';
import { DeskError } from '../port/errors.ts';
import {
  giftInvoicingSchema,
  outsideInvoiceSchema,
  savedTaxRequestSchema,
  uninvoicedPaymentSchema,
  uninvoicedTotalsSchema,
  type InvoicingDesk,
} from '../port/invoicing.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';

export function createInvoicing({ call, list }: Connection): InvoicingDesk {
  return {
    async ofGift(id) {
      // An ID can come from the address bar, so it may be malformed.
      const gift = await call('desk_gift_invoicing', { of_donation: id }, giftInvoicingSchema).catch(
        nullIf('invalid'),
      );
      if (!gift) throw new DeskError('not_found');
      return gift;
    },
    request: (id, request) =>
      call('desk_request_tax_receipt', { of_donation: id, request: { ...request } }, savedTaxRequestSchema),
    withdraw: (id, part, seen) =>
      call('desk_withdraw_tax_request', { of_donation: id, part, seen }, NO_ANSWER),
    uninvoiced: list('desk_uninvoiced_payments', uninvoicedPaymentSchema),
    totals: (filter) => call('desk_uninvoiced_totals', { filter: { ...filter } }, uninvoicedTotalsSchema),
    outsideInvoices: list('desk_outside_invoices', outsideInvoiceSchema),
    recordOutside: (invoice) =>
      call(
        'desk_record_outside_invoice',
        { invoice: { ...invoice, filter: { ...invoice.filter } } },
        z.number(),
      ),
    undoOutside: (id) => call('desk_undo_outside_invoice', { invoice_id: id }, NO_ANSWER),
  };
}
