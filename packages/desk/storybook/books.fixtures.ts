import type { BooksDesk } from '../port/books.ts';

export function fakeBooks(): BooksDesk {
  return {} as BooksDesk;
}
