import { addedLater, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

export const PERSONAL_RECORD_KINDS = [
  'donations',
  'payments',
  'trees',
  'taxReceipts',
  'messages',
  'registrations',
  'mail',
  'auditLog',
] as const;
export type PersonalRecordKind = (typeof PERSONAL_RECORD_KINDS)[number];

export const personalDataCountsSchema = z.looseRecord(z.enum(PERSONAL_RECORD_KINDS), z.number());
export type PersonalDataCounts = z.infer<typeof personalDataCountsSchema>;

/** Loose, so that the person also gets records and columns that are not named here. */
export const personalDataSchema = z.looseRecord(z.enum(PERSONAL_RECORD_KINDS), z.array(z.looseObject({})));

export interface PersonalDataDesk {
  /** How much is held on an address. */
  count(email: string): Promise<PersonalDataCounts>;
  /** All of it, to save as a JSON file. */
  export(email: string): Promise<Record<PersonalRecordKind, object[]>>;
  /** Amounts and trees remain, with no name. Refusals: `has_subscription`, `is_staff`. */
  erase(email: string): Promise<PersonalDataCounts>;
}

export const AUDIT_ACTIONS = [
  'staff_added',
  'staff_reset',
  'staff_removed',
  'member_invited',
  'member_role_changed',
  'invitation_withdrawn',
  'planting_reserved',
  'planting_recorded',
  'planting_corrected',
  'planting_undone',
  'planting_released',
  'planting_notified',
  'planting_credited',
  'planting_imported',
  'history_imported',
  'visits_imported',
  'batch_given',
  'batch_taken',
  'tree_planted',
  'tree_corrected',
  'visit_recorded',
  'visit_withdrawn',
  'visit_restored',
  'count_recorded',
  'count_withdrawn',
  'count_restored',
  'tree_requeued',
  'tree_undone',
  'record_held',
  'record_decided',
  'news_sent',
  'photo_set',
  'photo_removed',
  'tree_name_hidden',
  'tree_name_shown',
  'gift_recorded',
  'gift_corrected',
  'income_recorded',
  'income_classified',
  'gift_moved',
  'gift_cancelled',
  'repayment_set',
  'receipt_resent',
  'donor_corrected',
  'public_name_hidden',
  'public_name_shown',
  'attention_cleared',
  'gift_codes_issued',
  'gift_codes_cancelled',
  'gift_codes_restored',
  'gift_codes_mailed',
  'code_recipient_corrected',
  'consent_withdrawn',
  'tax_receipt_attached',
  'tax_receipt_resent',
  'tax_receipt_cancelled',
  'tax_request_made',
  'tax_request_corrected',
  'tax_request_withdrawn',
  'tax_renewals_stopped',
  'outside_invoice_recorded',
  'outside_invoice_undone',
  'tax_receipt_detached',
  'message_status_set',
  'registration_corrected',
  'registration_deleted',
  'mail_retried',
  'mail_discarded',
  'forest_added',
  'forest_corrected',
  'forest_closed',
  'forest_reopened',
  'forest_hidden',
  'forest_shown',
  'forest_approved',
  'forest_approval_withdrawn',
  'forest_left_unlisted',
  'article_saved',
  'article_deleted',
  'picture_added',
  'report_added',
  'report_corrected',
  'report_deleted',
  'personal_data_exported',
  'personal_data_erased',
  'retention_applied',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

export const auditEntrySchema = z.object({
  id: z.string(),
  createdAt: z.string(),
  /** The member's e-mail. Null for the `staff` command, and once erased. */
  actor: z.nullable(z.string()),
  // Any text: a later migration may log an action that this page does not know.
  action: z.custom<AuditAction>((action) => typeof action === 'string'),
  /** A tree's ID, a confirmation ID, a planting's number, a slug… */
  subject: z.nullable(z.string()),
  /** A value that was corrected is `{ from, to }`. */
  details: z.record(z.string(), z.unknown()),
  /** The name that the donor, the sender or the batch has now. */
  about: addedLater(textOrNull),
  donationId: addedLater(textOrNull),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export interface AuditDesk {
  /** Searches actor and subject. */
  list: List<AuditEntry, { action?: AuditAction }>;
}
