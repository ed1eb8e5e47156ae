import { parseConfirmationId } from '@arbolitos/domain/donations/codes.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';

/** A whole e-mail address or confirmation ID is looked up exactly. */
export function donationSearchedFor(
  search: string,
): { email: string } | { confirmationId: string } | undefined {
  if (!checkEmail(search)) return { email: normalizeEmail(search) };
  const confirmationId = /^pay/i.test(search) && parseConfirmationId(search);
  return confirmationId ? { confirmationId } : undefined;
}
