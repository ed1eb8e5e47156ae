import type { DonorsDesk } from '../port/donors.ts';

export function fakeDonors(): DonorsDesk {
  return {};
}
