import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import manifest from './package.json' with { type: 'json' };
import { inEveryBrowser } from './scripts/lint/inEveryBrowser.mjs';

const EXAMPLES = ['**/*.{test,stories,fixtures}.*', 'packages/ui/{testing,storybook}/**'];
const ours = (...names) => `(^@arbolitos/|/packages/|^(\\.\\./)+)(${names.join('|')})(/|$)`;
const FRAMEWORKS = '^(gatsby|@supabase/)';
const CONTENT_SOURCE = '^@arbolitos/content-loader/(?!generated/)';
const BEYOND_WORDS = '^@arbolitos/content-loader/(?!generated/(words|brand|prices))';
// A section is reached only through its main file, which is named after its folder. Stories borrow fixtures.
const NOT_MAIN_FILE = '(\\w+)/(?!\\1\\.tsx$|fixtures)';
const INSIDE_SECTION = `/sections/\\w+/${NOT_MAIN_FILE}`;
const INSIDE_NEIGHBOUR = `^\\.\\./(?:\\.\\./\\w+/)?${NOT_MAIN_FILE}`;
const BEYOND_UI = [ours('desk', 'server', 'local', 'site'), FRAMEWORKS];

/** What site/build/webpack.ts empties in the built site, under every name that leads to it. */
const EXPORTERS = '^(gatsby|(gatsby-plugin-)?react-i18next)';
const EMPTIED = [
  { regex: `${EXPORTERS}$`, importNamePattern: '^(Trans|TransWithoutContext|Slice)$|[sS]cript' },
  { regex: `${EXPORTERS}/|^(gatsby-script|core-js)` },
].map((pattern) => ({ ...pattern, message: 'The built site lacks it. See "Tricks" in docs/site.md.' }));

const LAZY_EXPORTER = {
  selector: `ImportExpression[source.value=/${EXPORTERS}/]`,
  message: 'Import it by name, so that lint sees what is used. See docs/site.md.',
};
const BARE_PATH = {
  selector: `:not(CallExpression[callee.name='onSite'], BinaryExpression[right.type='CallExpression']) > CallExpression[callee.name=/^(pathOf|(?!use|desk)\\w+Path)$/]`,
  message: 'In another app this would lead to that app. Use usePath, useOnSite or useOrigin.',
};

/** Imports run one way: site → desk → ui → domain, and local → server → domain. */
const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...EMPTIED,
          ...[...patterns, ours('library'), INSIDE_SECTION].map((regex) => ({
            regex,
            message: 'See "Imports" in docs/architecture.md.',
          })),
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['.cache', '.build', '.data', 'content', 'public', 'dist', '**/generated', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['{packages/ui,packages/desk,site,.storybook}/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...EXAMPLES, 'tests/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['**/*.test.*', 'tests/**'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // The built site has no polyfills.
    files: ['{packages/domain,packages/ui,packages/desk,site}/**/*.{ts,tsx}'],
    ignores: [...EXAMPLES, '**/{testing,storybook}/**', 'site/{build,pages}/**'],
    languageOptions: { parserOptions: { project: true } },
    plugins: { site: { rules: { 'in-every-browser': inEveryBrowser } } },
    rules: {
      'site/in-every-browser': ['error', ...manifest.browserslist],
      'no-restricted-syntax': ['error', LAZY_EXPORTER],
    },
  },
  {
    // What would break in another app. See "Rules for components" in docs/library.md.
    files: ['packages/{ui,desk}/**/*.{ts,tsx}'],
    ignores: [...EXAMPLES, '**/{testing,storybook,provider}/**', 'packages/desk/app/routes/**'],
    rules: {
      'no-restricted-syntax': ['error', LAZY_EXPORTER, BARE_PATH],
      'no-restricted-properties': [
        'error',
        ...['getElementById', 'querySelector', 'querySelectorAll', 'activeElement'].map((property) => ({
          object: 'document',
          property,
          message: 'It does not see into a scoped provider. Use a ref, useFindById or holdsFocus.',
        })),
      ],
    },
  },
  forbid(
    ['packages/domain/**'],
    [ours('ui', 'desk', 'server', 'local', 'site', 'content-loader'), FRAMEWORKS, '^react'],
  ),
  forbid(['packages/content-loader/**'], [ours('ui', 'desk', 'server', 'local', 'site'), FRAMEWORKS]),
  forbid(['packages/ui/**'], BEYOND_UI),
  forbid(['packages/ui/**'], [...BEYOND_UI, BEYOND_WORDS], EXAMPLES),
  forbid(['packages/ui/sections/**'], [...BEYOND_UI, BEYOND_WORDS, INSIDE_NEIGHBOUR], EXAMPLES),
  forbid(['packages/desk/**'], [ours('server', 'local', 'site'), '^gatsby']),
  forbid(['packages/desk/**'], [ours('server', 'local', 'site'), '^gatsby', BEYOND_WORDS], EXAMPLES),
  // The views know only the port, so that they run on any backend, and in Storybook on none.
  forbid(
    ['packages/desk/**'],
    [ours('server', 'local', 'site', 'supabase'), FRAMEWORKS, BEYOND_WORDS],
    [...EXAMPLES, 'packages/desk/supabase/**'],
  ),
  forbid(
    ['packages/server/**', 'supabase/**'],
    [ours('ui', 'desk', 'local', 'site'), CONTENT_SOURCE, '^gatsby'],
  ),
  forbid(['packages/local/**'], [ours('ui', 'desk', 'site')]),
  // Public pages carry no zod. A file named shapes.ts holds schemas, and gives these pages only its types.
  {
    files: ['{packages/domain,packages/ui,site}/**'],
    ignores: [...EXAMPLES, 'packages/domain/**/shapes.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: '^zod|/shapes\\.ts$', allowTypeImports: true, message: 'Use `import type`.' }],
        },
      ],
    },
  },
  forbid(['site/**'], [ours('server', 'local')]),
);
