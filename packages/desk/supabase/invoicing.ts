import type { InvoicingDesk } from '../port/invoicing.ts';
import type { Connection } from './Connection.ts';

export function createInvoicing(connection: Connection): InvoicingDesk {
  return connection;
}
