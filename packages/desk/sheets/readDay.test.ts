import { dayInMexico } from '@arbolitos/domain/dates.ts';
import fc from 'fast-check';
import { readDay } from './readDay.ts';

test.each([
  '2026-08-03',
  '2026/8/3',
  '20260803',
  '3/8/26',
  '03.08.2026',
  '03-ago-26',
  '3 ago. 2026',
  'lunes, 3 de agosto de 2026',
  'August 3rd, 2026',
  '03/08/2026 10:15 a. m.',
  '2026-08-03T00:00:00',
  '46237',
])('reads %s', (cell) => {
  expect(readDay(cell)).toEqual({ value: '2026-08-03' });
});

test.each([
  ['3 setiembre 2026', '09'],
  ['3-sep-26', '09'],
  ['3 Jan 2026', '01'],
  ['3 dic 2026', '12'],
  ['December 3, 2026', '12'],
])('knows the month of %s', (cell, month) => expect(readDay(cell)).toEqual({ value: `2026-${month}-03` }));

test.each(['31/02/2026', '13/13/2026', '3/8', '2026', 'agosto 2026', '3/8/202', '1/1/1900', 'ayer', '#####'])(
  'refuses %s',
  (cell) => expect(readDay(cell)).toEqual({ problem: 'invalid_date' }),
);

test('reads any day as Mexico writes it, short or long', () => {
  const day = fc.date({ min: new Date('1990-01-01'), max: new Date('2049-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(day, fc.constantFrom('short', 'medium', 'full'), (date, dateStyle) => {
      const cell = date.toLocaleDateString('es-MX', { dateStyle, timeZone: 'America/Mexico_City' });
      expect(readDay(cell)).toEqual({ value: dayInMexico(date) });
    }),
    { seed: 1 },
  );
});
