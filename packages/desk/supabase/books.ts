import { prices } from '@arbolitos/content-loader/generated/prices.ts';
import type { BooksDesk } from '../port/books.ts';
import { deskDonationSchema } from '../port/donations.ts';
import { movementSchema } from '../port/ledger.ts';
import { statementSchema } from '../port/statement.ts';
import type { Connection } from './Connection.ts';

export function createBooks({ call, list }: Connection): BooksDesk {
  return {
    recordIncome: (income) =>
      call('desk_record_income', { income: { ...income, treePrice: prices.tree } }, deskDonationSchema),
    classify: (id, details, seen) =>
      call('desk_classify_income', { donation_id: id, details: { ...details, seen } }, deskDonationSchema),
    movements: list('desk_movements', movementSchema),
    statement: (month) => call('desk_statement', { month }, statementSchema),
  };
}
