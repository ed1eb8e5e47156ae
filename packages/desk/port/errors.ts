import { Failure } from '@arbolitos/domain/failure.ts';
import { CARE_ERROR_CODES } from './care.ts';
import { FIELD_ERROR_CODES } from './field.ts';
import { MEMBER_ERROR_CODES } from './members.ts';

export const DESK_ERROR_CODES = [
  /** No answer, or a fault of the server. The same call can safely be made again. */
  'unreachable',
  /** The call succeeded, but its answer has another shape than this page expects. */
  'unreadable_answer',
  /** Nobody is signed in, the login ran out, or the password was reset. */
  'session_expired',
  /** The account is not, or is no longer, a member's. */
  'not_staff',
  /** The member's role does not allow it. */
  'forbidden',
  'wrong_credentials',
  'weak_password',
  'rate_limited',
  'not_found',
  /** A value that the form's own checks would have refused. */
  'invalid',
  'future_date',
  /** The tree was given after that day. */
  'before_donation',
  /** Past one of the limits in limits.ts. */
  'too_large',
  /** By its content, the file is not of the kind asked for. */
  'wrong_file_kind',
  /** The CFDI is made out to someone else. Comes with both RFCs, as `found` and `expected`. */
  'cfdi_wrong_rfc',
  /** Comes with `found` and `expected` in centavos, and the CFDI's `currency`. */
  'cfdi_wrong_total',
  /** It is a credit note, or another kind of CFDI that records no income. */
  'cfdi_not_income',
  /** It already answers the request of another payment, whose `confirmationId` comes with it. */
  'cfdi_in_use',
  'no_trees_waiting',
  /** Its donors have been told, so the planting stays as it is. */
  'already_notified',
  /** Nothing is planted, or reserved, yet. */
  'not_planted',
  'already_planted',
  /** The donor chose another project, or the tree is reserved for one. */
  'wrong_project',
  /** Its payment was refunded. */
  'tree_voided',
  /** The file has problems, perhaps new since its preview. Nothing was imported. */
  'import_refused',
  'no_email',
  'not_paid',
  /** Money that came through a provider is refunded there, and a sale of codes waits for the gifts that they paid. */
  'not_cancellable',
  /** The sale of these codes was cancelled, so they stay so. */
  'sale_cancelled',
  /** The forest's agreed price is not the one that the form showed. */
  'not_agreed_price',
  'too_few_codes',
  /** The code has paid for a gift, so it stays with the address that it went to. */
  'code_used',
  /** The code has expired, or was cancelled. */
  'code_ended',
  /** That address has a code of this batch. */
  'already_mailed',
  /** Only a gift that staff recorded, and did not cancel, is corrected as a whole. */
  'not_correctable',
  /** Only cash and transfers are repaid by hand. */
  'not_repayable',
  'more_than_paid',
  'before_payment',
  /** The donor could still be charged, and would not be told. */
  'needs_email',
  /** The donor's data was erased since the form opened. */
  'erased_meanwhile',
  /** The e-mail's text is gone, or its link has ended or is no longer that address's. */
  'mail_outdated',
  /** An earlier attempt was stored after all, with other values. */
  'saved_before_edit',
  'slug_taken',
  /** Someone else changed it since the form opened. */
  'changed_meanwhile',
  /** A monthly gift is still running: cancel it from its receipt first. */
  'has_subscription',
  /** The address is a member's: remove the member first. */
  'is_staff',
  ...MEMBER_ERROR_CODES,
  ...FIELD_ERROR_CODES,
  ...CARE_ERROR_CODES,
] as const;
export type DeskErrorCode = (typeof DESK_ERROR_CODES)[number];

/** What every method of a `Desk` rejects with. */
export class DeskError extends Failure<DeskErrorCode> {}

export function isDeskErrorCode(value: unknown): value is DeskErrorCode {
  return DESK_ERROR_CODES.some((code) => code === value);
}

/** For whatever a `catch` gets. */
export function deskErrorCodeOf(error: unknown): DeskErrorCode {
  return error instanceof DeskError ? error.code : 'unreachable';
}
