import fs from 'node:fs';
import path from 'node:path';
import { formatPeriod } from '@arbolitos/domain/retention.ts';
import fc from 'fast-check';
import { ContentFolder } from './ContentFolder.ts';
import privacy from './documents/privacy.ts';
import { DEFAULTS_DIR, generate } from './generate.ts';
import { formatProblem } from './problems.ts';
import { findPeriodSlips, findUnquotedPeriods } from './quotedPeriods.ts';
import { makeFolder, removeFolders, type Files } from './testFolder.fixtures.ts';

afterAll(removeFolders);

const defaultsDir = makeFolder({
  'retention.yml': fs.readFileSync(path.join(DEFAULTS_DIR, 'retention.yml')),
});
const folderOf = (files: Files) => new ContentFolder(makeFolder(files), new ContentFolder(defaultsDir));
const periodsIn = (lines: string) => folderOf({ 'retention.yml': lines }).retention();

const QUOTES = '{{retention.unpaidCheckouts}}, {{ Retention.sentMail }}, {{retention.messages}}';
const noticeOf = (es: string, en: string): Files => ({
  'pages/legal/privacy.yml': `title: { es: Aviso, en: Notice }
subtitle: { es: 'Por {{retention.messages}}', en: 'For {{retention.messages}}' }
summary: { es: Breve, en: Short }
text: { es: es.md, en: en.md }`,
  'pages/legal/es.md': `## Plazos\n\n${es}`,
  'pages/legal/en.md': `## Periods\n\n${en}`,
});

test.each<Files>([{}, { 'retention.yml': '# Nothing yet.' }])(
  'content with %j has the default periods',
  (files) => {
    expect(folderOf(files).retention()).toEqual({
      unpaidCheckouts: { count: 90, unit: 'day' },
      sentMail: { count: 90, unit: 'day' },
      messages: { count: 2, unit: 'year' },
    });
  },
);

test.each([
  ['30 days', '30 days'],
  ['45 DÍAS', '45 days'],
  ['1000dias', '1000 days'],
  ['1 mes', '1 month'],
  ['18\u00A0meses', '18 months'],
  ["'1 Año.'", '1 year'],
  ['10 years', '10 years'],
])('a period may be typed as %s', (typed, meant) => {
  expect(formatPeriod(periodsIn(`\uFEFFmessages: ${typed}\r\n`).messages, 'en')).toBe(meant);
});

test.each([
  ['messages: 730', ':1 messages: Write a whole number and its unit'],
  ['messages: 1.5 years', 'Write a whole number and its unit'],
  ['messages: 1,000 days', 'Write a whole number and its unit'],
  ['messages: 2 yaers', 'Write a whole number and its unit'],
  ['messages: -2 years', 'Write a whole number and its unit'],
  ['messages: never', 'Write a whole number and its unit'],
  ['sentMail: 29 days', ':1 sentMail: Write at least 30 days'],
  ['unpaidCheckouts: 0 years', 'Write at least 30 days'],
  ['messages: 90 years', 'Write at most 10 years'],
  ['mesages: 5 years', ':1 mesages: This field is unknown'],
  ['5 years', 'Write these fields'],
])('%j is refused', (lines, message) => {
  expect(() => periodsIn(lines)).toThrow(message);
});

test.each(['retention.yaml', 'Retention.yml', 'retención.yml', 'retention.yml.txt', 'pages/retention.yml'])(
  'periods in %s are not passed over for the defaults',
  (file) => {
    expect(() => folderOf({ [file]: 'messages: 5 years' }).retention()).toThrow(
      'only from content/retention.yml',
    );
  },
);

test('a file of another subject may have a name like that of the periods', () => {
  const folder = folderOf({ 'projects/retenes.yml': 'name: Retenes', 'reports/retenciones.txt': 'IVA: 0' });
  expect(folder.retention().messages).toEqual({ count: 2, unit: 'year' });
});

test('a period that the notice prints reads back as itself, in both languages', () => {
  const period = fc.oneof(
    fc.record({ count: fc.integer({ min: 30, max: 3650 }), unit: fc.constant('day' as const) }),
    fc.record({ count: fc.integer({ min: 1, max: 120 }), unit: fc.constant('month' as const) }),
    fc.record({ count: fc.integer({ min: 1, max: 10 }), unit: fc.constant('year' as const) }),
  );
  fc.assert(
    fc.property(period, fc.constantFrom('es' as const, 'en' as const), (given, language) => {
      expect(periodsIn(`sentMail: ${formatPeriod(given, language)}`).sentMail).toEqual(given);
    }),
    { seed: 15, numRuns: 40 },
  );
});

test('a changed period reaches the notice in each language, and the functions', () => {
  const files = { ...noticeOf(QUOTES, QUOTES), 'retention.yml': 'sentMail: 6 months\nmessages: 1 year' };
  const noticeIn = (language: 'es' | 'en') =>
    JSON.stringify(privacy.load({ folder: folderOf(files), language, samples: [] }));
  expect(noticeIn('es')).toMatch(/Por 1 año.*90 días, 6 meses, 1 año/);
  expect(noticeIn('en')).toMatch(/For 1 year.*90 days, 6 months, 1 year/);

  const outputDir = makeFolder();
  generate({ contentDir: makeFolder(files), outputDir, defaultsDir });
  expect(fs.readFileSync(path.join(outputDir, 'retention.ts'), 'utf8')).toMatch(
    /"sentMail": \{\s+"count": 6,\s+"unit": "month"/,
  );
});

test('a notice that leaves out a period, or misspells one, is told', () => {
  const folder = folderOf(noticeOf(QUOTES, QUOTES.replace('messages', 'mesages')));
  expect(findUnquotedPeriods(folder).map(formatProblem)).toEqual([
    expect.stringMatching(/en\.md:1: .* Quote \{\{retention\.messages\}\} in it/),
  ]);
  expect(findPeriodSlips(folder).map(formatProblem)).toEqual([
    expect.stringContaining('en.md:3: The site cannot fill in {{retention.mesages}}'),
  ]);
});
