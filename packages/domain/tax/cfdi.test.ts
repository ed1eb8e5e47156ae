import fc from 'fast-check';
import { parseCfdiId } from './cfdi.ts';

test('a folio fiscal is read in any case, with any hyphens or none, and never with a digit missing', () => {
  const hyphen = fc.constantFrom('-', '', ' ', '\u2010', '–', '-\n');
  fc.assert(
    fc.property(fc.uuid(), hyphen, (id, between) => {
      expect(parseCfdiId(` ${id.replaceAll('-', between)} `)).toBe(id.toUpperCase());
      expect([id.slice(1), `${id}0`, `G${id.slice(1)}`].map(parseCfdiId)).toEqual([null, null, null]);
    }),
    { seed: 1 },
  );
});
