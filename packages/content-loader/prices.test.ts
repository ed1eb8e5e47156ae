import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { ContentFolder } from './ContentFolder.ts';
import articles from './documents/articles.ts';
import { DEFAULTS_DIR, generate } from './generate.ts';
import { formatProblem } from './problems.ts';
import { findOldPrices, findPriceSlips } from './spelledPrices.ts';
import { makeFolder, ORGANIZATION, removeFolders, type Files } from './testFolder.fixtures.ts';
import { loadWords } from './words.ts';

afterAll(removeFolders);

const defaults = new ContentFolder(
  makeFolder({ 'organization.yml': fs.readFileSync(path.join(DEFAULTS_DIR, 'organization.yml')) }),
);
const priced = (lines: string): string => `prices:\n  ${lines.replaceAll('\n', '\n  ')}\n${ORGANIZATION}`;
const folderOf = (lines: string, files: Files = {}) =>
  new ContentFolder(makeFolder({ 'organization.yml': priced(lines), ...files }), defaults);
const RISEN = 'tree: $40\nphoto: $70';

test('content with no prices has those of the first release', () => {
  const folder = new ContentFolder(makeFolder({ 'organization.yml': ORGANIZATION }), defaults);
  expect(folder.prices()).toEqual({ tree: 3_500, photo: 6_500, monthlyTrees: [1, 10] });
});

test.each(['1000', '$1,000', '$ 1,000.00', '1000 MXN', '1.000', '1 000 pesos', "'$1,000'"])(
  'a price may be typed as %s',
  (typed) => {
    expect(folderOf(`tree: ${typed}`).prices()).toMatchObject({ tree: 100_000, photo: 6_500 });
  },
);

test.each([
  ['tree: 39.50', ':2 prices > tree: Write whole pesos'],
  ['tree: cuarenta', ':2 prices > tree: Write an amount in Mexican pesos'],
  ['tree: 40 USD', ':2 prices > tree: Write an amount in Mexican pesos'],
  ['tree: 0', ':2 prices > tree: Write an amount in Mexican pesos'],
  ['tree: 40\nphoto: $9', ':3 prices > photo: Write at least $10 MXN: a card'],
  ['tree: $10,001', ':2 prices > tree: Write at most $10,000 MXN'],
  ['trees: 40', ':2 prices > trees: This field is unknown'],
  ['monthlyTrees: [$40]', ':2 prices > monthlyTrees > item 1: Write a number of trees'],
  ['monthlyTrees: []', 'The list needs at least one item'],
  ['monthlyTrees: [2, 2]', 'written twice'],
  ['monthlyTrees: [1, 2, 3, 4]', 'at most 3'],
  ['tree: 1000\nmonthlyTrees: [501]', ':3 prices > monthlyTrees: One of these would cost more than $500,000'],
])('%j is refused', (lines, message) => {
  expect(() => folderOf(lines).prices()).toThrow(message);
});

test('a placeholder is filled in alike in YAML, in Markdown and in interface words', () => {
  const text = 'Por {{treePrice}}, {{ PhotoPrice }} o {{treePrice x 100}}; la gorra, {{$35}}';
  const filled = 'Por $40 MXN, $70 MXN o $4,000 MXN; la gorra, $35';
  const both = `\n  es: ${text}\n  en: x\n`;
  const folder = folderOf(RISEN, {
    'articles/a/article.yml': `title:${both}excerpt:${both}publishedAt: 2025-01-01\nauthor: Ana`,
    'articles/a/es.md': text,
    'articles/a/en.md': 'x',
    'locales/es/form.yml': `hint: ${text}, {{name}}`,
    'locales/en/form.yml': 'hint: Hi, {{name}}',
  });
  expect(articles.load({ folder, language: 'es', samples: [] })).toMatchObject([
    { title: filled, body: [{ children: [{ value: filled }] }] },
  ]);
  expect(loadWords(folder, 'form').es).toEqual({ hint: `${filled}, {{name}}` });
  expect([...findOldPrices(folder), ...findPriceSlips(folder)]).toEqual([]);
});

describe('a text that spells a price', () => {
  const files = {
    'pages/faq.yml': '# Antes $35\nanswer:\n  es: |\n    Un árbol\n    cuesta $35 MXN.',
    'articles/a/es.md': 'Hola\r\n\r\nCon foto, 65 pesos. [Diez](/donar?kind=monthly&amount=350) por $350.',
  };

  test('is left alone while the price holds', () => {
    const folder = folderOf('tree: $35', files);
    expect([...findOldPrices(folder), ...findPriceSlips(folder)]).toEqual([]);
  });

  test('is named after a rise, with its line and what to write', () => {
    expect(findOldPrices(folderOf(RISEN, files)).map(formatProblem)).toEqual([
      expect.stringMatching(/^content\/articles\/a\/es.md:3: "65 pesos" .* Write \{\{photoPrice\}\}/),
      expect.stringMatching(
        /es.md:3: "\$350" .* 10 trees, which is now \$400 MXN. Write \{\{treePrice x 10\}\}/,
      ),
      expect.stringMatching(/es.md:3: The link's "amount=350" .* Write trees=10/),
      'content/pages/faq.yml:5: "$35 MXN" was the price of a tree, which is now $40 MXN. Write {{treePrice}} in its place. If it means something else, write {{$35 MXN}} to keep it.',
    ]);
  });

  test('stops a build', () => {
    const contentDir = makeFolder({ 'organization.yml': priced(RISEN), ...files });
    const defaultsDir = makeFolder({ 'organization.yml': 'prices:\n  monthlyTrees: [1]' });
    const { errors } = generate({ contentDir, defaultsDir, outputDir: makeFolder() });
    expect(errors).toContainEqual(expect.stringContaining('faq.yml:5: "$35 MXN" was the price'));
  });

  const found = (text: string) => findOldPrices(folderOf(RISEN, { 'a.md': text })).length;
  test.each([
    '$35.',
    '$ 35',
    '($35.00)',
    'MX$35',
    'mxn 35',
    '35 MXN',
    '35\u00A0Pesos',
    '**$35**',
    '$35, o más',
  ])('is found as %s, and can be kept as the message says', (text) => {
    const [problem, ...others] = findOldPrices(folderOf(RISEN, { 'a.md': text }));
    const [kept, typed] = /\{\{([^{]+)\}\}(?= to keep)/.exec(problem.message);
    const mended = text.replace(typed, () => kept);
    expect([others, found(mended), folderOf(RISEN).withPrices(mended)]).toEqual([[], 0, text]);
  });
  test.each([
    '35 árboles',
    '1,350 m',
    '$35,000',
    '$135',
    '$35.50',
    '$35 mil',
    'US$35',
    '$35 USD',
    '135 pesos',
  ])('is not %s', (text) => expect(found(text)).toBe(0));

  test('is a slip at any new price, so that the next change finds none', () => {
    fc.assert(
      fc.property(fc.integer({ min: 66, max: 10_000 }), (pesos) => {
        const folder = folderOf(`tree: ${pesos}`, { 'a.md': `Solo $${pesos.toLocaleString('en')}.` });
        expect(findPriceSlips(folder)).toMatchObject([{ file: 'a.md', line: 1 }]);
      }),
      { seed: 35, numRuns: 20 },
    );
  });
});

test('a misspelt placeholder is a slip', () => {
  expect(findPriceSlips(folderOf(RISEN, { 'a.md': 'Por {{precio}}' })).map(formatProblem)).toEqual([
    expect.stringContaining('a.md:1: The site cannot fill in {{precio}}. Write {{treePrice}}'),
  ]);
});
