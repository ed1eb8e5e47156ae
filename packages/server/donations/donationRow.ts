import type { Row, SqlArguments } from '@arbolitos/domain/database.ts';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { nullable } from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { tokenField } from '../core/fields.ts';
import { donationRow, type DonationRow } from './answers.ts';
import { refusal } from './refusal.ts';

export const receiptRequest = z.object({ receiptToken: tokenField });

export function isUnsettled({ checkout_status: status }: DonationRow): boolean {
  return status === 'open' || status === 'waiting';
}

/** The values travel in the address, which is logged: never a token, a code or personal data. */
export async function findRows<Table extends 'donations' | 'payments'>(
  { database }: { database: SupabaseClient },
  table: Table,
  columns: Partial<Row<Table>>,
): Promise<Row<Table>[]> {
  const { data, error } = await database.from(table).select().match(columns);
  if (error) throw new Error(`Reading ${table} failed: ${error.code} ${error.message}`);
  return data;
}

type Proof = Required<SqlArguments<'find_donation'>>;
type DonorProof = Pick<Proof, 'token'> | Pick<Proof, 'confirmation' | 'mailbox'>;
type DonationKey = DonorProof | Partial<Pick<DonationRow, 'id' | 'method' | 'checkout_id'>>;

export async function findDonation(
  dependencies: Dependencies,
  key: DonationKey,
): Promise<DonationRow | undefined> {
  if ('token' in key || 'mailbox' in key) {
    return (await askSql(dependencies, 'find_donation', key, nullable(donationRow))) ?? undefined;
  }
  return (await findRows(dependencies, 'donations', key))[0];
}

export async function requireDonation(dependencies: Dependencies, key: DonationKey): Promise<DonationRow> {
  const donation = await findDonation(dependencies, key);
  if (!donation) throw refusal('donation_not_found');
  return donation;
}
