import { chooseEdition } from './chooseEdition.ts';

const EDITIONS = [
  { year: 2025, date: '2025-08-30' },
  { year: 2027, date: '2027-08-28' },
  { year: 2028, date: '2028-09-02' },
];
const IN_2027 = { edition: 2027, edition_on: '2027-08-28', previous_on: '2025-08-30' };
const IN_2028 = { edition: 2028, edition_on: '2028-09-02', previous_on: '2027-08-28' };
const WAITING = { edition: null, edition_on: '2028-09-02', previous_on: null };

test.each([
  ['a client that names no edition', '2027-01-10', undefined, IN_2027],
  ['a page that was opened before 2027 was added', '2027-01-10', 2025, IN_2027],
  ['a sign-up on the day itself', '2027-08-28', 2027, IN_2027],
  ['a sign-up on the day after', '2027-08-29', 2027, IN_2028],
  ['the later of two open editions', '2027-01-10', 2028, IN_2028],
  ['the first edition', '2025-01-10', 2025, { edition: 2025, edition_on: '2025-08-30', previous_on: null }],
  ['a sign-up after the last edition', '2028-09-03', 2028, WAITING],
  ['a site that is newer than the functions', '2028-09-03', 2030, WAITING],
  ['a year between two editions', '2027-01-10', 2026, null],
  ['an unknown year while an edition is open', '2027-01-10', 2030, null],
  ['an unknown year in the past', '2028-09-03', 2020, null],
])('%s', (_, today, asked, choice) => expect(chooseEdition(EDITIONS, today, asked)).toEqual(choice));
