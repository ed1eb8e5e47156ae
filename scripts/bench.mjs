import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { end, Problem, runCommand } from './lib/command.mjs';
import { ensureContent, FROZEN, LIVE } from './lib/content.mjs';
import { fingerprint } from './lib/fingerprint.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { BUILD_DIR, ROOT } from './lib/paths.mjs';
import { makeIfStale } from './lib/stamps.mjs';
import { bin, run, runStep } from './lib/steps.mjs';
import { takeTurn } from './lib/builds.mjs';
import { ensureChromium } from './testing/ensureChromium.mjs';
import { startTestSite } from './testing/testSite.mjs';

const FLOOR = 'tests/benchmarks/floor';

/** Builds an empty page on our stack, for the same browsers and with the same settings. */
async function ensureFloor() {
  const folder = join(BUILD_DIR, 'floor');
  await makeIfStale(
    folder,
    fingerprint(ROOT, [FLOOR, 'site/build', 'package.json', 'package-lock.json']),
    async () => {
      const { browserslist, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
      cpSync(join(ROOT, FLOOR), folder, { recursive: true });
      const manifest = { private: true, browserslist, dependencies: { gatsby: devDependencies.gatsby } };
      writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
      await runStep('Building the empty page', bin('gatsby', 'build'), { cwd: folder });
    },
  );
  return join(folder, 'public');
}

/** @type {(name: string, env?: import('./lib/steps.mjs').Environment) => Promise<number>} */
const measure = (name, env) => run(bin('tsx', `tests/benchmarks/${name}.ts`), { env });

/** @type {Record<string, () => Promise<number>>} */
const PARTS = {
  async pages() {
    await ensureChromium();
    return measure('pages', { ...(await startTestSite(LIVE)), FLOOR_DIR: await ensureFloor() });
  },
  build: () => takeTurn('Gatsby', () => measure('build')).finally(ensureContent),
  database: () => measure('database'),
  forests: () => measure('forests'),
  donors: () => measure('donors'),
  statement: () => measure('statement'),
  memory: () => measure('memory'),
  async export() {
    await ensureChromium();
    await ensureContent(FROZEN);
    return measure('export', await startTestSite(FROZEN));
  },
  async field() {
    await ensureChromium();
    await ensureContent(FROZEN);
    return measure('field', await startTestSite(FROZEN));
  },
  certificate: () => measure('certificate'),
  report: () => measure('report'),
};

runCommand(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Problem(`There is no benchmark "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);
  await ensureInstalled();
  await ensureContent();

  let exitCode = 0;
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`\n== ${name} ==`);
    exitCode = (await part()) || exitCode;
  }
  await end(exitCode);
});
