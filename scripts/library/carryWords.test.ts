import { carryWords } from './carryWords.ts';

const IMPORT = "import { useTranslation } from 'react-i18next';\n";

test('a module imports each namespace that it asks for, once', () => {
  const calls = "useTranslation('trees'); useTranslation('trees'); useTranslation('common');";
  expect(carryWords(IMPORT + calls, 'Tree.tsx')?.match(/words\/\w+\.ts/g)).toEqual(['words/trees.ts']);
});

test.each([
  `${IMPORT}useTranslation(namespace);`,
  `${IMPORT}useTranslation(['trees', 'map']);`,
  "import { Trans, useTranslation } from 'react-i18next';\nuseTranslation('trees');",
])('the build stops where it cannot tell which words are needed: %s', (source) => {
  expect(() => carryWords(source, 'Tree.tsx')).toThrow(/^Tree\.tsx: .*one namespace/);
});
