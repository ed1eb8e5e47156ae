import { TAX_RECEIPTS_BUCKET } from '@arbolitos/domain/desk/uploads.ts';
import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { totalOf, treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import { textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import { PRICES } from '@arbolitos/domain/prices.ts';
import * as z from 'zod/mini';
import type { Desk } from '../port/api.ts';
import {
  deskDonationSchema,
  giftCodeBatchSchema,
  giftCodeSchema,
  taxReceiptSchema,
} from '../port/donations.ts';
import { DeskError } from '../port/errors.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';
import { donationSearchedFor } from './searchedFor.ts';

export function createDonations({ call, list, one }: Connection): Desk['donations'] {
  return {
    list: list('desk_donations', deskDonationSchema, donationSearchedFor),
    get: (id) => one('desk_donations', deskDonationSchema, id),
    record({ pledge, ...details }) {
      const gift = { ...details, ...pledge, amount: totalOf(pledge), treePrice: treePriceOf(pledge.kind) };
      return call('desk_record_gift', { gift }, deskDonationSchema);
    },
    cancel: (id) => call('desk_cancel_gift', { donation_id: id }, deskDonationSchema),
    resendReceipt: (id) => call('desk_resend_receipt', { payment_id: id }, NO_ANSWER),
    correct: (id, details) => call('desk_correct_donor', { donation_id: id, details }, deskDonationSchema),
    setPublicNameHidden: (id, hidden) =>
      call('desk_hide_public_name', { donation_id: id, hidden }, deskDonationSchema),
    clearAttention: (id) => call('desk_clear_attention', { payment_id: id }, NO_ANSWER),
  };
}

export function createGiftCodes({ call, list }: Connection): Desk['giftCodes'] {
  return {
    batches: list('desk_gift_code_batches', giftCodeBatchSchema),
    codes: list('desk_gift_codes', giftCodeSchema, (search) => ({ code: parseGiftCode(search) ?? search })),
    issue: (order) =>
      call('desk_issue_gift_codes', { wanted: { ...order, treePrice: PRICES.tree } }, giftCodeBatchSchema),
  };
}

const filesSchema = z.object({ paths: z.object({ pdf: textOrNull, xml: textOrNull }) });

export function createTaxReceipts({ list, one, upload, supabase }: Connection): Desk['taxReceipts'] {
  return {
    list: list('desk_tax_receipts', taxReceiptSchema),
    attach: (paymentId, files) => upload('tax-receipt', { ...files, paymentId }, taxReceiptSchema),
    async download(paymentId, kind) {
      const path = (await one('desk_tax_receipts', filesSchema, paymentId)).paths[kind];
      if (!path) throw new DeskError('not_found');
      const { data } = await supabase.storage.from(TAX_RECEIPTS_BUCKET).download(path);
      if (!data) throw new DeskError('unreachable');
      return data;
    },
  };
}
