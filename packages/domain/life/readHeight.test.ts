import fc from 'fast-check';
import { HEIGHT_MAX_CM } from './limits.ts';
import { heightUnitOf, readHeight } from './readHeight.ts';

test.each([
  ['45', 'Altura', 45],
  ['45.00', 'Altura', 45],
  [' 45 CMS. ', 'Altura', 45],
  ['0.45 m', 'Altura', 45],
  ['.45m', 'Altura (cm)', 45],
  ['1,20 m', 'Altura', 120],
  ['1 m 20 cm', 'Altura', 120],
  ['1.2', 'Altura (m)', 120],
  ['2', 'altura_en_metros', 200],
  ['45 centímetros', 'Altura (m)', 45],
  ['45.4', 'Height in cm', 45],
  ['3', 'Altura (cm)', 3],
  ['18', 'Height (in)', 46],
  ['3 ft', 'Height', 91],
])('reads %j under %j as %i cm', (text, heading, value) =>
  expect(readHeight(text, heightUnitOf(heading))).toEqual({ value }),
);

test.each([
  ['1.2', 'Altura'],
  ['1,2', 'Altura (cm)'],
  ['1.20 cm', 'Altura'],
  ['12,000 cm', 'Altura'],
  ['2', 'Altura'],
  ['45', 'Altura (m)'],
])('asks for the unit of %j under %j', (text, heading) =>
  expect(readHeight(text, heightUnitOf(heading))).toEqual({ problem: 'unclear_height' }),
);

test.each(['', '0', '-45', '40-50', '45 kg', '151 m', '1e2', 'alto'])('reads no height in %j', (text) =>
  expect(readHeight(text)).toEqual({ problem: 'invalid_height' }),
);

test('a height is the same in metres and in centimetres', () => {
  const isSame = fc.property(fc.integer({ min: 1, max: HEIGHT_MAX_CM }), (value) => {
    for (const text of [`${value} cm`, `${value / 100} m`, `${(value / 100).toFixed(2).replace('.', ',')}m`])
      expect(readHeight(text)).toEqual({ value });
  });
  fc.assert(isSame, { seed: 45 });
});
