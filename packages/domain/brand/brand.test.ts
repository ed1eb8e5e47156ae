import fc from 'fast-check';
import { COLOR_NAMES, DEFAULT_COLORS, MAIN_COLORS } from './brand.ts';
import { brandTokens } from './brandTokens.ts';
import { contrastRatio, mix } from './contrast.ts';
import { contrastFaults, formatRatio } from './contrastFaults.ts';
import { parseColor, toOklch } from './oklch.ts';
import { paletteOf } from './palette.ts';

const PLUM = { forest: '#3B1140', leaf: '#8A2A6B', lemon: '#FFB38A', paper: '#F7F5FB' };
const fonts = { display: 'Fraunces', text: 'Nunito Sans' };
const hex = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0').toUpperCase()}`);

test('contrast matches the published ratios, and is never rounded up to a pass', () => {
  expect(contrastRatio('#000000', '#FFFFFF')).toBeCloseTo(21);
  expect(contrastRatio('#FFFFFF', '#767676')).toBeCloseTo(4.54);
  expect(formatRatio(contrastRatio('#FFFFFF', '#777777'))).toBe('4.4:1');
  expect(mix('#000000', '#FF8000', 0.5)).toBe('#804000');
});

test('the default colours are readable, whether or not the main ones are written down', () => {
  const main = Object.fromEntries(Object.keys(MAIN_COLORS).map((name) => [name, DEFAULT_COLORS[name]]));
  expect(contrastFaults({})).toEqual([]);
  expect(paletteOf(main)).toEqual(DEFAULT_COLORS);
});

test('four colours replace every default but the red of errors', () => {
  const palette = paletteOf(PLUM);
  expect(palette).toMatchObject(PLUM);
  expect(COLOR_NAMES.filter((name) => palette[name] === DEFAULT_COLORS[name])).toEqual([
    'danger',
    'dangerLight',
  ]);
  expect(contrastFaults(PLUM)).toEqual([]);
});

test('black on white is a brand too', () => {
  expect(contrastFaults({ forest: '#000000', leaf: '#333333', lemon: '#DDDDDD', paper: '#FFFFFF' })).toEqual(
    [],
  );
});

test.each([
  ['leaf', '#4CAF50'],
  ['lemon', '#D32F2F'],
  ['forest', '#5C9EAD'],
  ['paper', '#B0A080'],
  ['clay', '#FF9800'],
])('a %s of %s is blamed alone, and its near colour keeps the hue', (name, color) => {
  const [fault, ...others] = contrastFaults({ ...PLUM, [name]: color });
  expect([fault.name, others]).toEqual([name, []]);
  expect(fault.pairs[0].ratio).toBeLessThan(fault.pairs[0].needed);
  expect(Math.abs(toOklch(fault.near).h - toOklch(color).h)).toBeLessThan(4);
});

test('whatever is chosen, taking the near colours makes it readable', () => {
  const choices = fc.dictionary(fc.constantFrom(...COLOR_NAMES, ...Object.keys(MAIN_COLORS)), hex, {
    maxKeys: 5,
  });
  fc.assert(
    fc.property(choices, (chosen) => {
      const faults = contrastFaults(chosen);
      expect(Object.keys(chosen)).toEqual(expect.arrayContaining(faults.map(({ name }) => name)));
      const mended = { ...chosen, ...Object.fromEntries(faults.map(({ name, near }) => [name, near])) };
      expect(contrastFaults(mended)).toEqual([]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each(['#1a2b3c', '1A2B3C', ' #1A2B3CFF ', 'rgb(26, 43, 60)', 'RGB(26 43 60)'])(
  '%s is a colour',
  (typed) => expect(parseColor(typed)).toBe('#1A2B3C'),
);

test.each(['#1A2B3', 'verde', '#1A2B3C80', ''])('"%s" is no solid colour', (typed) =>
  expect(parseColor(typed)).toBeUndefined(),
);

test('all corners follow one radius, and shadows the dark colour', () => {
  const { radius, shadow } = brandTokens({ colors: PLUM, fonts, cornerRadius: 0 });
  expect(new Set(Object.values(radius))).toEqual(new Set(['0rem']));
  expect(shadow.card).toContain('rgb(59 17 64 / 6%)');
  expect(brandTokens({ colors: {}, fonts, cornerRadius: 28 }).radius).toMatchObject({
    md: '1.75rem',
    pill: '999px',
  });
});
