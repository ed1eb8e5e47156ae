import fc from 'fast-check';
import { formatInCurrency, formatMxn } from './money.ts';
import { parseAmount } from './parseAmount.ts';

describe('parseAmount', () => {
  it.each([
    '1000',
    '1,000',
    '1 000',
    '1\u202f000',
    '1.000',
    '$1,000.00',
    '1000 MXN',
    'MXN 1000',
    'MX$1,000',
    '$ 1000 pesos',
    '$1,000.00 M.N.',
    '1.000,00',
    '1000.',
    ' 01000 ',
    '１０００',
  ])('reads %j as a thousand pesos', (typed) => {
    expect(parseAmount(typed)).toEqual({ centavos: 100_000 });
  });

  it.each([
    ['', 'required'],
    ['  ', 'required'],
    ['35.50', 'wholePesos'],
    ['35,5', 'wholePesos'],
    ['0.5', 'wholePesos'],
    ['1,000.01', 'wholePesos'],
    ['0', 'invalid'],
    ['-35', 'invalid'],
    ['1e3', 'invalid'],
    ['abc', 'invalid'],
    ['$', 'invalid'],
    ['35 USD', 'invalid'],
    ['0.350', 'invalid'],
    ['1,000,00', 'invalid'],
    ['1,000.000', 'invalid'],
    ['35 50', 'invalid'],
    ['9'.repeat(30), 'invalid'],
  ])('refuses %j as %s', (typed, problem) => {
    expect(parseAmount(typed)).toEqual({ problem });
  });

  it('reads back what it shows, in any local notation, and never drops cents', () => {
    const notations = fc.constantFrom<(centavos: number) => string>(
      formatMxn,
      (centavos) => (centavos / 100).toLocaleString('es-CO'),
      (centavos) => (centavos / 100).toLocaleString('fr-FR'),
      (centavos) => String(centavos / 100),
    );
    const cents = fc.oneof(fc.constant(0), fc.nat(99));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9_999_999 }), cents, notations, (pesos, extra, write) => {
        const centavos = pesos * 100 + extra;
        expect(parseAmount(write(centavos))).toEqual(extra ? { problem: 'wholePesos' } : { centavos });
      }),
      { seed: 35, numRuns: 300 },
    );
  });
});

test('what staff record is kept to the centavo', () => {
  expect(parseAmount('35,010.50', { withCentavos: true })).toEqual({ centavos: 3_501_050 });
  expect(parseAmount('35,5', { withCentavos: true })).toEqual({ centavos: 3_550 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 ** 11 }), (centavos) => {
      expect(parseAmount(formatMxn(centavos), { withCentavos: true })).toEqual({ centavos });
    }),
    { seed: 35 },
  );
});

it('never writes another currency as pesos', () => {
  expect(formatInCurrency(130_050, 'mxn')).toBe('$1,300.50 MXN');
  expect(formatInCurrency(130_000, 'usd')).toBe('1,300.00 USD');
});
