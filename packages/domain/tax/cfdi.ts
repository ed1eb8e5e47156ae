/** The "folio fiscal" in what was typed or pasted, as a CFDI writes it. Null if it is none. */
export function parseCfdiId(typed: string): string | null {
  const digits = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}{}]/gu, '');
  const groups = /^[\dA-F]{32}$/.test(digits) && /^(.{8})(.{4})(.{4})(.{4})(.{12})$/.exec(digits);
  return groups ? groups.slice(1).join('-') : null;
}

/**
 * The tax authority's code for how a payment was made, where the channel settles it. It does not for a card,
 * which is 04 or 28 as it is credit or debit, nor for PayPal or for what staff recorded.
 */
export const SAT_PAYMENT_FORMS: Partial<Record<string, string>> = { oxxo: '01', spei: '03' };
