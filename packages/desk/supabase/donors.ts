import { nullIf } from '@arbolitos/domain/failure.ts';
import * as z from 'zod/mini';
import {
  donorMailSchema,
  donorProfileSchema,
  donorSchema,
  monthlyGiftSchema,
  monthlyTotalSchema,
  type DonorsDesk,
} from '../port/donors.ts';
import { DeskError } from '../port/errors.ts';
import type { Connection } from './Connection.ts';
import { donationSearchedFor } from './searchedFor.ts';

const totalsSchema = z.object({ running: monthlyTotalSchema, failing: monthlyTotalSchema });

export function createDonors({ call, list }: Connection): DonorsDesk {
  return {
    list: list('desk_donors', donorSchema, donationSearchedFor),
    async get(id) {
      // An ID can come from the address bar, so it may be malformed.
      const donor = await call('desk_donor', { of_donation: id }, z.nullable(donorProfileSchema)).catch(
        nullIf('invalid'),
      );
      if (!donor) throw new DeskError('not_found');
      return donor;
    },
    mail: list('desk_donor_mail', donorMailSchema),
    monthly: list('desk_monthly_gifts', monthlyGiftSchema, donationSearchedFor),
    monthlyTotals: () => call('desk_monthly_totals', {}, totalsSchema),
    lapsedTotal: () => call('desk_lapsed_total', {}, monthlyTotalSchema),
  };
}
