import { TAX_RECEIPTS_BUCKET } from '@arbolitos/domain/desk/uploads.ts';
import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { totalOf, treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import { PRICES } from '@arbolitos/domain/prices.ts';
import type { DonationsDesk, GiftCodesDesk, TaxReceipt, TaxReceiptsDesk } from '../port/donations.ts';
import { DeskError } from '../port/errors.ts';
import type { Connection } from './Connection.ts';
import { donationSearchedFor } from './searchedFor.ts';

export function createDonations(connection: Connection): DonationsDesk {
  return {
    list: connection.list('desk_donations', donationSearchedFor),
    get: (id) => connection.one('desk_donations', id),
    record: ({ pledge, ...gift }) =>
      connection.call('desk_record_gift', {
        gift: { ...gift, ...pledge, amount: totalOf(pledge), treePrice: treePriceOf(pledge.kind) },
      }),
    cancel: (id) => connection.call('desk_cancel_gift', { donation_id: id }),
    resendReceipt: (id) => connection.call('desk_resend_receipt', { payment_id: id }),
    correct: (id, details) => connection.call('desk_correct_donor', { donation_id: id, details }),
    setPublicNameHidden: (id, hidden) =>
      connection.call('desk_hide_public_name', { donation_id: id, hidden }),
    clearAttention: (id) => connection.call('desk_clear_attention', { payment_id: id }),
  };
}

export function createGiftCodes(connection: Connection): GiftCodesDesk {
  return {
    batches: connection.list('desk_gift_code_batches'),
    codes: connection.list('desk_gift_codes', (search) => ({ code: parseGiftCode(search) ?? search })),
    issue: (order) =>
      connection.call('desk_issue_gift_codes', { wanted: { ...order, treePrice: PRICES.tree } }),
  };
}

type StoredTaxReceipt = TaxReceipt & { paths: Record<'pdf' | 'xml', string | null> };

export function createTaxReceipts(connection: Connection): TaxReceiptsDesk {
  return {
    list: connection.list('desk_tax_receipts'),
    attach: (paymentId, files) => connection.upload('tax-receipt', files, { paymentId }),
    async download(paymentId, kind) {
      const path = (await connection.one<StoredTaxReceipt>('desk_tax_receipts', paymentId)).paths[kind];
      if (!path) throw new DeskError('not_found');
      const { data } = await connection.supabase.storage.from(TAX_RECEIPTS_BUCKET).download(path);
      if (!data) throw new DeskError('unreachable');
      return data;
    },
  };
}
