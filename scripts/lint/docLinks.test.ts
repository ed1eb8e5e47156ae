import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn } from '../lib/fingerprint.mjs';

const PAGES = ['README.md', ...filesIn('docs').filter((file) => file.endsWith('.md'))];
const SOURCES = [
  '.env.example',
  '.storybook',
  'eslint.config.mjs',
  'packages',
  'scripts',
  'site',
  'supabase',
  'tests',
]
  .flatMap(filesIn)
  .filter((file) => /\.(example|mdx|mjs|sql|tsx?)$/.test(file) && !file.includes('generated'));

const LINK = /\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g;
/** A page, or one of its headings in quotes and then the page. */
const MENTION = /(?:"([^"\n]+)" in )?(docs\/[\w-]+\.md)/g;

const read = (file: string): string => readFileSync(file, 'utf8');
const withoutExamples = (page: string): string => read(page).replace(/^ *```[^]*?^ *```/gm, '');

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const withoutStepNumber = (heading: string): string => heading.replace(/^\d+\. /, '');

/** Whether the file exists and, if a heading is wanted, has one that `nameOf` calls so. */
function exists(file: string, wanted: string | undefined, nameOf: (heading: string) => string): boolean {
  if (!existsSync(file)) return false;
  if (!wanted) return true;
  return [...withoutExamples(file).matchAll(/^#+ (.+)$/gm)].some(([, heading]) => nameOf(heading) === wanted);
}

test('every link in the docs leads to a file and a heading that exist', () => {
  const broken = PAGES.flatMap((page) => {
    const prose = withoutExamples(page).replace(/`[^`\n]*`/g, '');
    return [...prose.matchAll(LINK)]
      .filter(([, path, anchor]) => !exists(path ? join(dirname(page), path) : page, anchor, anchorOf))
      .map(([link]) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});

test('every page and heading that a comment or a message names exists', () => {
  const broken = SOURCES.flatMap((file) =>
    [...read(file).matchAll(MENTION)]
      .filter(([, heading, page]) => !exists(page, heading, withoutStepNumber))
      .map(([mention]) => `${file}: ${mention}`),
  );
  expect(broken).toEqual([]);
});
