import { parseConfirmationId } from '@arbolitos/domain/donations/codes.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';

/** A whole e-mail address or confirmation ID is looked up exactly. */
export function donationSearchedFor(
  search: string,
): { email: string } | { confirmationId: string } | undefined {
  if (!checkEmail(search)) return { email: normalizeEmail(search) };
  const confirmationId = /^pay/i.test(search) && parseConfirmationId(search);
  return confirmationId ? { confirmationId } : undefined;
}

/** In centavos, without the marks by which a bank tells money in from money out. */
export function amountSearchedFor(search: string): number | undefined {
  const unsigned = search.replace(/\B-|-\B|[+−()]|\b(?:abono|cargo|cr|dr)\b/gi, '');
  const parsed = parseAmount(unsigned, { withCentavos: true });
  return 'centavos' in parsed ? parsed.centavos : undefined;
}
