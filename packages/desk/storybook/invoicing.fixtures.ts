import type { InvoicingDesk } from '../port/invoicing.ts';

export function fakeInvoicing(): InvoicingDesk {
  return {};
}
