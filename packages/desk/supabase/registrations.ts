import type { EditionSummary } from '@arbolitos/domain/content/challenge.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { editionOpenOn } from '@arbolitos/domain/editions.ts';
import * as z from 'zod/mini';
import { registrationSchema, type InboxDesk, type Registration } from '../port/inbox.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';

export type KnownEditions = readonly Pick<EditionSummary, 'year' | 'date'>[];

// A row with no year belongs to the edition that was next on its day. It is worked out at each reading,
// so a new edition has the waiting list at once, and one that was added by mistake gives it back.

function withEdition(entry: Registration, editions: KnownEditions): Registration {
  if (entry.edition) return entry;
  if (editions.length === 0) return { ...entry, edition: undefined };
  const edition = editionOpenOn(editions, dayInMexico(new Date(entry.createdAt)));
  return {
    ...entry,
    edition: edition?.year ?? null,
    isFromWaitingList: !!edition && edition !== editions[0],
  };
}

function sqlFilter(wanted: number | 'next', editions: KnownEditions): object {
  if (wanted === 'next') return { after: editions.at(-1)?.date };
  const index = editions.findIndex(({ year }) => year === wanted);
  return { year: wanted, after: editions[index - 1]?.date, until: editions[index]?.date ?? '-infinity' };
}

export function createRegistrations(
  { call, list }: Connection,
  editions: KnownEditions,
): Omit<InboxDesk, 'messages' | 'setMessageStatus'> {
  const stored = list('desk_registrations', registrationSchema);
  const years = async (): Promise<number[]> => {
    const entered = await call('desk_registration_years', {}, z.array(z.number()));
    return [...new Set([...entered, ...editions.map(({ year }) => year)])].sort((a, b) => b - a);
  };
  return {
    registrations: async ({ filter, ...query } = {}) => {
      const edition = filter?.edition ? sqlFilter(filter.edition, editions) : undefined;
      const page = await stored({ ...query, filter: { edition } });
      return { ...page, items: page.items.map((entry) => withEdition(entry, editions)) };
    },
    ...(editions.length > 0 && { editions: years }),
    correctRegistration: (id, details, seen) =>
      call('desk_correct_registration', { registration_id: id, details: { ...details, seen } }, NO_ANSWER),
    deleteRegistration: (id) => call('desk_delete_registration', { registration_id: id }, NO_ANSWER),
  };
}
