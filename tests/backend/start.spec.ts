import { lockFolder } from '@arbolitos/local/folderLock.mjs';
import { expect, test } from '@playwright/test';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../support/backend.ts';
import { freePort, occupyPort, ROOT, startProgram } from '../support/processes.ts';

// The real scripts, in a small project whose npm, Gatsby and Storybook only note that they were called.
let project: string;

function write(name: string, content: string | object): void {
  mkdirSync(dirname(join(project, name)), { recursive: true });
  writeFileSync(join(project, name), typeof content === 'string' ? content : JSON.stringify(content));
}

const tool = (name: string, work: string): string => `
  const fs = require('node:fs');
  const put = (folder, text) => { fs.mkdirSync(folder, { recursive: true }); fs.writeFileSync(folder + '/index.html', text); };
  fs.appendFileSync('calls', '${name} ');
  ${work}`;

const TOOLS = {
  tsx: `put(process.env.GENERATED_DIR, fs.readFileSync((process.env.CONTENT_DIR || 'content') + '/home.yml'));`,
  storybook: `put(process.argv.at(-1), fs.readFileSync(process.env.GENERATED_DIR + '/index.html'));`,
  gatsby: `
    if (process.env.GATSBY_FAULT === 'fail') { console.error('Hero.tsx is broken'); process.exit(1); }
    if (process.env.GATSBY_FAULT === 'hang') { fs.writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000); }
    fs.cpSync(process.env.GENERATED_DIR, 'public/words', { recursive: true });
    fs.cpSync(process.env.PUBLISHED_FILE, 'public/published.json');
    put('public', process.env.GATSBY_SUPABASE_URL);`,
};

const PREPARE = `
  import { ensureSite, ensureStorybook } from './scripts/lib/builds.mjs';
  import { runCommand } from './scripts/lib/command.mjs';
  import { ensureContent, FROZEN, LIVE } from './scripts/lib/content.mjs';
  import { ensureInstalled } from './scripts/lib/install.mjs';
  runCommand(async () => {
    const use = process.env.USE ?? 'start';
    const content = use === 'test' ? FROZEN : LIVE;
    const published = process.env.PUBLISHED && JSON.parse(process.env.PUBLISHED);
    await ensureInstalled();
    await ensureContent(content);
    await ensureSite({ use, content, siteUrl: 'site', apiUrl: 'api for ' + use, published });
    await ensureStorybook({ use, content });
  });`;

const node = (script: string, env: object = {}) =>
  startProgram(
    process.execPath,
    [script],
    { npm_execpath: join(project, 'npm-cli.js'), CONTENT_DIR: '', ...env },
    project,
  );

/** The tools that it ran. */
async function callsOf(script: string, env: object = {}): Promise<string> {
  write('calls', '');
  const { code, output } = await node(script, env).ended;
  expect(code, output).toBe(0);
  return read('calls').trim();
}

const absentBackend = async (): Promise<string> => `http://127.0.0.1:${await freePort()}`;

const read = (name: string): string => readFileSync(join(project, name), 'utf8');

test.beforeEach(() => {
  project = temporaryFolder();
  for (const path of ['scripts', 'packages/local/folderLock.mjs', 'packages/local/publishableKey.mjs']) {
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
  }
  for (const [name, work] of Object.entries(TOOLS)) {
    write(`node_modules/${name}/package.json`, { bin: 'cli.js' });
    write(`node_modules/${name}/cli.js`, tool(name, work));
  }
  write(
    'npm-cli.js',
    tool('npm', `fs.copyFileSync('package-lock.json', 'node_modules/.package-lock.json');`),
  );
  write('package.json', { engines: { node: '>=20.19' } });
  write('package-lock.json', { packages: { 'node_modules/gatsby': { version: '1' } } });
  write('content/home.yml', 'title: Hola');
  write('tests/fixtures/content/0.1.0/home.yml', 'title: Frozen');
  write('prepare.mjs', PREPARE);
});

test.afterEach(() => rmSync(project, { recursive: true }));

test('each step runs only when what it is made from has changed', async () => {
  expect(await callsOf('prepare.mjs')).toBe('npm tsx gatsby storybook');
  expect(await callsOf('prepare.mjs')).toBe('');

  for (const [file, calls] of [
    ['packages/ui/Hero.test.tsx', ''],
    ['packages/ui/Hero.stories.tsx', 'storybook'],
    ['site/gatsby-ssr.tsx', 'gatsby'],
    ['packages/ui/Hero.tsx', 'gatsby storybook'],
    ['packages/desk/DeskToday.tsx', 'gatsby storybook'],
    ['content/home.yml', 'tsx gatsby storybook'],
    ['packages/content-loader/generated/index.html', 'tsx'],
  ] as const) {
    write(file, `changed ${file}`);
    expect(await callsOf('prepare.mjs'), file).toBe(calls);
  }

  write('package-lock.json', { packages: { 'node_modules/gatsby': { version: '2' } } });
  expect(await callsOf('prepare.mjs')).toBe('npm tsx gatsby storybook');
});

test('a changed setting builds the site again', async () => {
  await callsOf('prepare.mjs');
  for (const setting of [{ AVIF: 'true' }, { GATSBY_SENTRY_DSN: 'https://key@sentry.example/1' }]) {
    expect(await callsOf('prepare.mjs', setting)).toBe('gatsby');
    expect(await callsOf('prepare.mjs', setting)).toBe('');
    expect(await callsOf('prepare.mjs')).toBe('gatsby');
  }
});

test('what the database has published builds the site again, and a gift does not', async () => {
  const forest = { slug: 'mayo', title: 'Mayo', trees: 1, daysLeft: 9 };
  const callsWith = (change: object) =>
    callsOf('prepare.mjs', {
      PUBLISHED: JSON.stringify({ articles: [], forests: [{ ...forest, ...change }] }),
    });
  await callsWith({});
  expect(await callsWith({ trees: 2, daysLeft: 8 })).toBe('');
  expect(await callsWith({ title: 'Junio' })).toBe('gatsby');
  expect(read('.build/start/site/published.json')).toContain('Junio');
});

test('a build for the tests leaves the served one alone', async () => {
  await callsOf('prepare.mjs');
  expect(await callsOf('prepare.mjs', { USE: 'test' })).toBe('tsx gatsby storybook');
  expect([read('.build/start/site/index.html'), read('.build/test/site/index.html')]).toEqual([
    'api for start',
    'api for test',
  ]);
  expect(await callsOf('prepare.mjs')).toBe('');
});

test('only the tests get the frozen content, and an edit of the live one builds nothing for them', async () => {
  await callsOf('prepare.mjs', { USE: 'test' });
  write('content/home.yml', 'title: Edited');
  await callsOf('prepare.mjs');
  expect(await callsOf('prepare.mjs', { USE: 'test' })).toBe('');
  await callsOf('scripts/build.mjs', {
    GATSBY_SUPABASE_URL: await absentBackend(),
    GATSBY_SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_1',
  });

  for (const folder of ['.build/test/site/words', '.build/test/storybook'])
    expect(read(`${folder}/index.html`), folder).toBe('title: Frozen');
  for (const folder of [
    '.build/start/site/words',
    '.build/start/storybook',
    'public/words',
    'packages/content-loader/generated',
  ])
    expect(read(`${folder}/index.html`), folder).toBe('title: Edited');
});

test('CONTENT_DIR names the live content', async () => {
  await callsOf('prepare.mjs');
  write('other/home.yml', 'title: Other');
  await callsOf('prepare.mjs', { CONTENT_DIR: 'other' });
  expect(read('.build/start/site/words/index.html')).toBe('title: Other');
});

test('a failed build shows its log and is tried again', async () => {
  const { code, output } = await node('prepare.mjs', { GATSBY_FAULT: 'fail' }).ended;
  expect(code).toBe(1);
  expect(output).toMatch(/Hero\.tsx is broken\s+Building the site failed/);
  expect(await callsOf('prepare.mjs')).toBe('gatsby storybook');
});

test('Ctrl-C during a build ends the build, whose cache is then not trusted', async () => {
  write('.cache/half-written', '');
  const { child, ended } = node('prepare.mjs', { GATSBY_FAULT: 'hang' });
  await expect.poll(() => existsSync(join(project, 'public')), { timeout: 30_000 }).toBe(true);
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect(() => process.kill(Number(read('pid')), 0)).toThrow('ESRCH');

  expect(await callsOf('prepare.mjs')).toBe('gatsby storybook');
  expect(existsSync(join(project, '.cache/half-written'))).toBe(false);
});

test('it ends when npm is ended without passing the signal on', async () => {
  write(
    'npm-run.js',
    `require('node:child_process').spawn(process.execPath, ['prepare.mjs'], { stdio: 'ignore' });`,
  );
  const { child } = node('npm-run.js', { GATSBY_FAULT: 'hang', npm_lifecycle_event: 'start' });
  await expect.poll(() => existsSync(join(project, 'public')), { timeout: 30_000 }).toBe(true);
  child.kill('SIGKILL');
  await expect(() => expect(() => process.kill(Number(read('pid')), 0)).toThrow('ESRCH')).toPass({
    timeout: 30_000,
  });
});

async function refusalOf(script: string, env: object): Promise<string> {
  const { code, output } = await node(script, env).ended;
  expect(code, output).toBe(1);
  expect(existsSync(join(project, 'calls')), 'it stops before any long step').toBe(false);
  return output.trim();
}

test('a busy port and a data folder in use are reported together', async () => {
  const { port, server } = await occupyPort();
  lockFolder(join(project, '.data'));
  const output = await refusalOf('scripts/start.mjs', {
    PORT: port,
    API_PORT: await freePort(),
    DATA_DIR: '',
  });
  server.close();
  expect(output.split('\n')).toEqual([
    `Port ${port} is in use. Stop the program that has it, or set PORT to another number.`,
    expect.stringContaining(
      `is in use by process ${process.pid}. Stop that one with Ctrl-C, or set DATA_DIR`,
    ),
  ]);
});

test('a wrong port and an old Node say what to do', async () => {
  expect(await refusalOf('scripts/start.mjs', { PORT: '80a' })).toContain('PORT must be a number');
  expect(await refusalOf('scripts/start.mjs', { PORT: 9000, API_PORT: 9000 })).toContain('Give each its own');
  write('package.json', { engines: { node: '>=100.1' } });
  expect(await refusalOf('scripts/start.mjs', {})).toContain('needs Node 100.1 or later');
});

test('a build for deployment needs its variables, refuses a secret key, and starts clean', async () => {
  const unset = { GATSBY_SUPABASE_URL: undefined, GATSBY_SUPABASE_PUBLISHABLE_KEY: undefined };
  expect(await refusalOf('scripts/build.mjs', unset)).toMatch(/GATSBY_SUPABASE_URL[^]*_PUBLISHABLE_KEY/);

  const backend = await absentBackend();
  write('.env', `GATSBY_SUPABASE_URL=${backend}\nGATSBY_SUPABASE_PUBLISHABLE_KEY=sb_publishable_1`);
  const secret = { ...unset, GATSBY_SUPABASE_PUBLISHABLE_KEY: 'sb_secret_1' };
  expect(await refusalOf('scripts/build.mjs', secret)).toContain('holds a secret key');

  write('public/local.js', '');
  const { code, output } = await node('scripts/build.mjs', unset).ended;
  expect([code, read('calls').trim()], output).toEqual([0, 'npm tsx gatsby']);
  expect(output).toContain("The database's articles were not read: it does not answer.");
  expect([read('public/index.html'), existsSync(join(project, 'public/local.js'))]).toEqual([backend, false]);
});
