export type ParsedAmount = { centavos: number } | { problem: 'required' | 'wholePesos' | 'invalid' };

const CURRENCY_MARKS = /^(?:mxn?)? ?\$? ?| ?(?:mxn|pesos?|m\.?n\.?|\$)$/g;
/** Plain digits, or groups of three with one separator throughout; then cents, after another one. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/;

/** Reads pesos as people type them in Mexico, Colombia and the USA: whole ones, unless `withCentavos`. It never rounds. */
export function parseAmount(
  typed: string,
  { withCentavos = false }: { withCentavos?: boolean } = {},
): ParsedAmount {
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ').replace(CURRENCY_MARKS, '');
  if (typed.trim() === '') return { problem: 'required' };
  const [, whole, groupMark, decimalMark, cents = ''] = AMOUNT.exec(text) ?? [];
  if (!whole || (groupMark && groupMark === decimalMark)) return { problem: 'invalid' };
  if (Number(cents) > 0 && !withCentavos) return { problem: 'wholePesos' };
  const centavos = Number(whole.replace(/\D/g, '')) * 100 + Number(cents.padEnd(2, '0'));
  return centavos > 0 && Number.isSafeInteger(centavos) ? { centavos } : { problem: 'invalid' };
}
