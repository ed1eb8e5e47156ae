import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { generate } from './generate.ts';
import { isPublicSite } from './samples.ts';
import {
  makeFolder,
  ORGANIZATION,
  PICTURE,
  removeFolders,
  writeFiles,
  type Files,
} from './testFolder.fixtures.ts';

afterAll(removeFolders);

const SPANISH = 'locales/es/form.yml';
const ENGLISH = 'locales/en/form.yml';
const WORDS = { [SPANISH]: 'hello:\n  title: Hola, {{name}}', [ENGLISH]: 'hello:\n  title: Hi, {{name}}' };
const SAMPLE_BANK = ORGANIZATION.replace('bank:\n', 'bank:\n  sample: true\n');

function setUp(files: Files, defaults: Files = {}) {
  const folders = {
    contentDir: makeFolder(files),
    outputDir: makeFolder(),
    defaultsDir: makeFolder(defaults),
  };
  return {
    ...folders,
    run: (isPublic = false) => generate({ ...folders, isPublic }),
    output: (file: string) => path.join(folders.outputDir, file),
  };
}

test('valid files become modules even while others are missing', async () => {
  const { run, output } = setUp({ 'organization.yml': ORGANIZATION, ...WORDS });
  expect(run().errors.filter((error) => error.includes('home.yml'))).toEqual([
    'content/pages/home.yml:1: This file is missing.',
  ]);
  expect((await import(output('organization.ts'))).organization.en.tagline).toBe('We plant trees');
  expect((await import(output('words/index.ts'))).words.es.form).toEqual({
    hello: { title: 'Hola, {{name}}' },
  });
  expect(JSON.parse(fs.readFileSync(output('locales/en/form.json'), 'utf8'))).toEqual({
    hello: { title: 'Hi, {{name}}' },
  });
});

test('a module is left alone while its source is unchanged or faulty, and goes when its source does', () => {
  const { run, output, contentDir } = setUp(WORDS);
  const module = output('words/form.ts');
  run();
  fs.utimesSync(module, 0, 0);
  run();
  writeFiles(contentDir, { [ENGLISH]: 'broken: "' });
  run();
  expect(fs.statSync(module).mtimeMs).toBe(0);

  writeFiles(contentDir, { [ENGLISH]: 'hello:\n  title: Welcome, {{name}}' });
  run();
  expect(fs.readFileSync(module, 'utf8')).toContain('Welcome');

  fs.rmSync(path.join(contentDir, 'locales'), { recursive: true });
  run();
  expect(fs.readdirSync(output('words'))).toEqual(['index.ts']);
});

test('older content takes new words, files and pictures from the defaults, and keeps all that it has', async () => {
  const { run, output } = setUp(
    { ...WORDS, 'locales/es/news.yml': 'title: Avisos' },
    {
      [SPANISH]: 'hello:\n  title: Buenas, {{name}}\n  bye: Adiós',
      [ENGLISH]: 'hello:\n  bye: Bye',
      'locales/es/news.yml': 'title: Noticias',
      'locales/en/news.yml': 'title: News',
      'pages/partners.yml': 'partners:\n  - name: Vivero\n    logo:\n      file: vivero.svg',
      'pages/vivero.svg': PICTURE,
    },
  );
  run();
  expect((await import(output('words/index.ts'))).words).toEqual({
    es: { form: { hello: { title: 'Hola, {{name}}', bye: 'Adiós' } }, news: { title: 'Avisos' } },
    en: { form: { hello: { title: 'Hi, {{name}}', bye: 'Bye' } }, news: { title: 'News' } },
  });
  expect((await import(output('partners.ts'))).partners.es).toMatchObject([
    { logo: { src: '/content/pages/vivero.svg', width: 240 } },
  ]);
});

test.each<[string, Files, string]>([
  [
    'a key that English lacks',
    { [SPANISH]: 'a: x\nb:\n  c: x\n  d: x', [ENGLISH]: 'a: x\nb:\n  c: x' },
    `${ENGLISH}:2 b > d: The English text is missing.`,
  ],
  [
    'a plural that Spanish lacks',
    { [SPANISH]: 'n_other: x', [ENGLISH]: 'n_one: x\nn_other: x' },
    `${SPANISH}:1 n_one: The Spanish text is missing.`,
  ],
  ['a blank text', { [SPANISH]: 'a: x', [ENGLISH]: 'a:' }, `${ENGLISH}:1 a: The English text is missing.`],
  [
    'a lost variable',
    { ...WORDS, [ENGLISH]: 'hello:\n  title: Hi' },
    `${ENGLISH}:2 hello > title: {{name}} is missing`,
  ],
  [
    'a half-closed variable',
    { ...WORDS, [ENGLISH]: 'hello:\n  title: Hi, {{name}' },
    `${ENGLISH}:2 hello > title: {{name}} is missing`,
  ],
  [
    'an unquoted variable',
    { [SPANISH]: 'a: x\nb: {{n}}', [ENGLISH]: 'a: x\nb: {{n}}' },
    `${SPANISH}:2: Part of this text would be lost.`,
  ],
  ['a file in one language', { [SPANISH]: 'a: x' }, `${ENGLISH}:1: This file is missing.`],
  [
    'a copy of a file',
    { 'locales/es/form copy.yml': 'a: x' },
    'form copy.yml:1: Name this file with letters only',
  ],
])('interface words with %s are refused', (_, files, message) => {
  expect(setUp(files).run().errors).toContainEqual(expect.stringContaining(message));
});

describe('samples', () => {
  test.each([
    ['organization.yml', 'bank:\n  sample: true', ['bank details']],
    ['organization.yml', 'contact:\n  sample: true', ['contact details']],
    ['organization.yml', 'sample: true', ['bank details', 'contact details']],
    ['pages/team.yml', 'board:\n  - sample: true', ['team members']],
    ['pages/partners.yml', 'sample: true', ['partners']],
    ['pages/lemon-challenge.yml', 'landing:\n  organizers:\n    sample: true', ['organisers']],
    ['pages/legal/privacy.yml', 'sample: true', ['legal texts']],
    ['organization.yml', 'social:\n  sample: true', []],
    ['pages/partners.yml', 'sample: false', []],
  ])('a public site with %s holding %j refuses %j', (file, yaml, refused) => {
    const { run } = setUp({ [file]: yaml });
    const refusals = (errors: string[]) =>
      errors.flatMap((error) => /cannot show sample ([^.]+)/.exec(error)?.[1] ?? []);
    expect(refusals(run(true).errors)).toEqual(refused);
    expect(refusals(run(false).errors)).toEqual([]);
  });

  test.each([
    [{}, false],
    [{ SITE_URL: 'http://localhost:8000' }, false],
    [{ SITE_URL: 'http://127.0.0.1:8000' }, false],
    [{ SITE_URL: 'https://example.org', DEMO: 'true' }, false],
    [{ SITE_URL: 'https://example.org', DEMO: 'false' }, true],
    [{ SITE_URL: 'https://localhost.example.org' }, true],
    [{ SITE_URL: 'example.org' }, true],
  ])('%j is public: %s', (env, expected) => {
    expect(isPublicSite(env)).toBe(expected);
  });

  test('the command lists them, and fails for a public address with what to do', () => {
    const { contentDir, outputDir } = setUp({ 'organization.yml': SAMPLE_BANK });
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--import', 'tsx', path.join(__dirname, 'cli.ts'), '--list-samples'],
      {
        encoding: 'utf8',
        env: {
          ...process.env,
          CONTENT_DIR: contentDir,
          GENERATED_DIR: outputDir,
          SITE_URL: 'https://example.org',
          DEMO: '',
        },
      },
    );
    expect(stdout).toContain('content/organization.yml:15 bank');
    expect(stderr).toMatch(
      /organization.yml:15 bank: A public site cannot show sample bank details.*DEMO=true/,
    );
    expect(status).toBe(1);
  }, 60_000);
});
