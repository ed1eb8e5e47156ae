import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/library/program.ts';
import { freezeInstalledContent } from './installedContent.ts';

export const INSTALL_TIMEOUT = 400_000;

const versionOf = (name: string): string =>
  `${name}@${JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8')).version}`;

const REACT = {
  18: ['react', 'react-dom', '@types/react', '@types/react-dom'].map(versionOf),
  19: ['react@19.3.1', 'react-dom@19.3.1', '@types/react@19.3.4', '@types/react-dom@19.3.0'],
};

// Without this, npm's variables would lead the app's commands back to the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|cafile))|NODE_OPTIONS|FORCE_COLOR)/i.test(name),
  ),
);

function runIn(cwd: string, command: string, variables = {}): string {
  try {
    return execSync(command, { cwd, env: { ...env, ...variables }, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}\n${error.stderr}`, { cause: error });
  }
}

export interface InstalledApp {
  folder: string;
  run: (command: string, variables?: Record<string, string>) => string;
  /** The words as they were packed. The installed copy has the frozen ones. */
  packedWords: unknown;
}

let packed: string | undefined;
const apps = new Map<number, InstalledApp>();

function pack(): string {
  const folder = mkdtempSync(join(tmpdir(), 'arbolitos-apps-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  runIn(ROOT, `npm pack --pack-destination "${folder}"`);
  return join(folder, readdirSync(folder)[0]);
}

/** The example apps with the packed library, outside the checkout. Each React is installed once for all tests. */
export function installApp(react: keyof typeof REACT): InstalledApp {
  const known = apps.get(react);
  if (known) return known;

  packed ??= pack();
  const folder = join(packed, '..', `react${react}`);
  const run: InstalledApp['run'] = (command, variables) => runIn(folder, command, variables);
  mkdirSync(folder);
  for (const [from, to] of Object.entries({ app: '.', deskApp: 'desk', guestApp: 'guest' }))
    cpSync(join(__dirname, from), join(folder, to), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const others = [...REACT[react], versionOf('vite')].join(' ');
  run(`npm install --strict-peer-deps --prefer-offline --no-audit --no-fund "${packed}" ${others}`);
  writeFileSync(
    join(folder, 'words.mjs'),
    `import { words } from 'arbolitos'; console.log(JSON.stringify(words));`,
  );
  const app = { folder, run, packedWords: JSON.parse(run('node words.mjs')) };
  freezeInstalledContent(folder);
  apps.set(react, app);
  return app;
}
