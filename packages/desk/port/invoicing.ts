export type InvoicingDesk = object;
