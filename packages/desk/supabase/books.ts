import type { BooksDesk } from '../port/books.ts';
import { movementSchema } from '../port/ledger.ts';
import type { Connection } from './Connection.ts';

export function createBooks({ list }: Connection): BooksDesk {
  return {
    movements: list('desk_movements', movementSchema),
    statement: () => Promise.reject(new Error('The statement has no SQL function yet')),
  };
}
