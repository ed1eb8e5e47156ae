import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// In a process of its own, since Jest cannot load ESLint's configuration. The text stands in for each file.
const LINT = `
import { ESLint } from 'eslint';
const [project, text, ...files] = process.argv.slice(1);
const eslint = new ESLint({
  ruleFilter: ({ ruleId }) => /^(site.|no-restricted)/.test(ruleId),
  overrideConfig: { languageOptions: { parserOptions: { project } } },
});
const found = {};
for (const filePath of files) found[filePath] = (await eslint.lintText(text, { filePath }))[0].messages;
console.log(JSON.stringify(found));`;

const IN_BROWSERS = [
  'packages/domain/money.ts',
  'packages/ui/tokens/theme.ts',
  'packages/desk/kit/pictures.ts',
  'packages/desk/supabase/imports.ts',
  'site/app/root.ts',
];
const ON_SERVER = 'packages/local/secrets.ts';

const EMPTIED = [
  "import { Trans } from 'react-i18next';",
  "import { TransWithoutContext as Plain } from 'react-i18next';",
  "export { Trans as Rich } from 'react-i18next';",
  "export * from 'react-i18next';",
  "import * as words from 'react-i18next';",
  "import { Trans as Deep } from 'react-i18next/dist/es/Trans.js';",
  "import { Trans as Plugins } from 'gatsby-plugin-react-i18next';",
  "import { Script } from 'gatsby';",
  "import { ScriptStrategy } from 'gatsby';",
  "import { Script as Own } from 'gatsby-script';",
  "export { Slice } from 'gatsby';",
  "import 'core-js/modules/es.array.to-sorted.js';",
  "import('react-i18next');",
];
const TOO_NEW = [
  '[1].toSorted();',
  '([1, 2] as const).toReversed();',
  '(list?: readonly number[]) => list?.findLast(Boolean);',
  'new Uint8Array().with(0, 1);',
  "Object.hasOwn({}, 'a');",
  'const { hasOwn } = Object;',
  'structuredClone(1);',
  '({ structuredClone });',
  'window.requestIdleCallback(() => {});',
  'AbortSignal.timeout(1);',
  'Response.json(1);',
  'new Response().bytes();',
  'new Intl.Segmenter();',
  'crypto.randomUUID();',
  "document.querySelector('form')?.requestSubmit();",
  '`p { user-select: none; }`;',
  '`html { color: ${1}; text-size-adjust: 100%; }`;',
];
const FINE = [
  "import { useTranslation } from 'react-i18next';",
  '[1].at(-1);',
  "'a'.replaceAll('a', 'b');",
  'new Response().json();',
  'new Map().size;',
  '({ toSorted: () => 1 }).toSorted();',
  'let canvas: OffscreenCanvas;',
  '`p { -webkit-user-select: none; user-select: none; appearance: none; }`;',
];
const LINES = [...EMPTIED, ...TOO_NEW, ...FINE];

const folder = mkdtempSync(join(tmpdir(), 'arbolitos-lint-'));
afterAll(() => rmSync(folder, { recursive: true }));

let found;
beforeAll(() => {
  const files = [...IN_BROWSERS, ON_SERVER];
  // The project's settings, but only these files: the types of all the rest take long to read.
  const project = join(folder, 'tsconfig.json');
  const settings = { extends: resolve('tsconfig.json'), compilerOptions: { noResolve: true, types: [] } };
  writeFileSync(
    project,
    JSON.stringify({ ...settings, include: [], files: files.map((file) => resolve(file)) }),
  );
  const args = ['--input-type=module', '-e', LINT, project, LINES.join('\n'), ...files];
  // With CI set, typescript-eslint would read the files from disk.
  const env = { ...process.env, TSESTREE_SINGLE_RUN: 'false' };
  found = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', env }));
}, 600_000);

const refusedIn = (file) =>
  LINES.filter((_, index) =>
    found[file].some(({ line, message }) => line === index + 1 && message.includes('docs/site.md')),
  );

test.each(IN_BROWSERS)('lint refuses in %s what the built site or a browser lacks, and no more', (file) => {
  expect(refusedIn(file)).toEqual([...EMPTIED, ...TOO_NEW]);
});

test('code that reaches no browser may use newer built-ins', () => {
  expect(refusedIn(ON_SERVER).filter((line) => TOO_NEW.includes(line))).toEqual([]);
});
