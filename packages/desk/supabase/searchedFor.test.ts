import { formatAmount } from '@arbolitos/domain/money.ts';
import fc from 'fast-check';
import { amountSearchedFor } from './searchedFor.ts';

test('an amount is found to the centavo, however a bank marks it', () => {
  const marks = fc.constantFrom('#', '$#', '+ $ #', '-$# MXN', '−#', '(#)', '# CR', 'Abono #', '#-');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2e9 }), marks, fc.boolean(), (centavos, mark, isGrouped) => {
      const digits = isGrouped ? formatAmount(centavos) : formatAmount(centavos).replaceAll(',', '');
      expect(amountSearchedFor(mark.split('#').join(digits))).toBe(centavos);
    }),
    { seed: 15 },
  );
});

test.each(['', 'po_1RQb7T', 'SPEI2505208841', '12.345,6.7', '2025-05-20'])('%j is no amount', (search) => {
  expect(amountSearchedFor(search)).toBeUndefined();
});
