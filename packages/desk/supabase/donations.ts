import { prices as contentPrices } from '@arbolitos/content-loader/generated/prices.ts';
import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { totalOf, treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import * as z from 'zod/mini';
import type { Desk } from '../port/api.ts';
import { deskDonationSchema } from '../port/donations.ts';
import { giftCodeBatchSchema, giftCodeSchema, mailingPreviewSchema } from '../port/giftCodes.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';
import { donationSearchedFor } from './searchedFor.ts';

export function createDonations({ call, list, one }: Connection): Desk['donations'] {
  return {
    list: list('desk_donations', deskDonationSchema, donationSearchedFor),
    get: (id) => one('desk_donations', deskDonationSchema, id),
    record({ pledge, prices = contentPrices, ...details }) {
      const gift = {
        ...details,
        ...pledge,
        amount: totalOf(pledge, prices),
        treePrice: treePriceOf(pledge.kind, prices),
      };
      return call('desk_record_gift', { gift }, deskDonationSchema);
    },
    cancel: (id) => call('desk_cancel_gift', { donation_id: id }, deskDonationSchema),
    resendReceipt: (id) => call('desk_resend_receipt', { payment_id: id }, NO_ANSWER),
    correct: (id, details, seen) =>
      call('desk_correct_donor', { donation_id: id, details: { ...details, seen } }, deskDonationSchema),
    correctGift: (id, details, seen) =>
      call('desk_correct_gift', { donation_id: id, details: { ...details, seen } }, deskDonationSchema),
    setRepayment: (id, details, seen) =>
      call('desk_set_repayment', { payment_id: id, details: { ...details, seen } }, deskDonationSchema),
    setPublicNameHidden: (id, hidden) =>
      call('desk_hide_public_name', { donation_id: id, hidden }, deskDonationSchema),
    clearAttention: (id, seen) =>
      call('desk_clear_attention', { payment_id: id, seen_reason: seen }, NO_ANSWER),
    clearUnmatched: (id, amount) =>
      call('desk_clear_unmatched', { donation_id: id, seen_amount: amount }, NO_ANSWER),
  };
}

export function createGiftCodes({ call, list, one }: Connection): Desk['giftCodes'] {
  return {
    batches: list('desk_gift_code_batches', giftCodeBatchSchema),
    codes({ search = '', filter, ...query } = {}) {
      // A name of six letters looks like a code too, so both are looked for.
      const withCode = { ...filter, orCode: parseGiftCode(search) };
      return list('desk_gift_codes', giftCodeSchema)({ ...query, search, filter: withCode });
    },
    issue: ({ prices = contentPrices, ...order }) =>
      call(
        'desk_issue_gift_codes',
        { wanted: { ...order, treePrice: prices.tree, photoPrice: prices.photo } },
        giftCodeBatchSchema,
      ),
    batch: (id) => one('desk_gift_code_batches', giftCodeBatchSchema, id),
    setCancelled: (id, cancelled) =>
      call('desk_cancel_batch', { of_batch: id, cancelled }, giftCodeBatchSchema),
    previewMail: (id, emails) =>
      call('desk_preview_code_mail', { of_batch: id, emails }, mailingPreviewSchema),
    mail: (mailing) => call('desk_mail_codes', { wanted: { ...mailing } }, z.number()),
    correctRecipient: (id, details, seen) =>
      call('desk_correct_recipient', { recipient_id: id, details: { ...details, seen } }, NO_ANSWER),
  };
}
