import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import webpack from 'webpack';
import { fetchAhead } from './fetchAhead.ts';
import { INTERNALS, requireInternals } from './gatsbyInternals.ts';
import { swapModules, SWAPS } from './webpack.ts';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'gatsby-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function write(file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

describe("the text that the site needs in Gatsby's files", () => {
  const NEEDS = Object.entries(INTERNALS).flatMap(([ours, files]) =>
    Object.entries(files).flatMap(([file, texts]) => texts.map((text) => ({ ours, file, text }))),
  );

  test.each(NEEDS)('$ours stops the build once $file changes', ({ ours, file, text }) => {
    for (const need of NEEDS) cpSync(join('node_modules', need.file), join(folder, need.file));
    requireInternals(folder);
    write(file, readFileSync(join(folder, file), 'utf8').replaceAll(text, ''));
    expect(() => requireInternals(folder)).toThrow(`${ours} no longer matches Gatsby: ${file}`);
  });
});

describe('the swaps', () => {
  const importOf = (request) => `import * as all from '${request}'; console.log(all);`;
  const fileOf = (index) => `${SWAPS[index][0]}/${index}.js`;

  function build() {
    const compiler = webpack({
      mode: 'none',
      context: folder,
      entry: ['core-js/modules/es.array.at.js', ...SWAPS.map((_, index) => `./${fileOf(index)}`)],
      cache: { type: 'filesystem', cacheDirectory: join(folder, 'cache') },
      output: { path: folder },
      module: { rules: [{ test: /\.ts$/, type: 'asset/source' }] },
      plugins: [swapModules],
    });
    return new Promise((resolve, reject) =>
      compiler.run((error, stats) =>
        compiler.close(() => (error ? reject(error) : resolve(stats.compilation))),
      ),
    );
  }

  beforeEach(() => SWAPS.forEach(([, request], index) => write(fileOf(index), importOf(request))));

  test('are made with a cold cache and a warm one', async () => {
    for (const isCold of [true, false]) {
      const { errors, modules, builtModules } = await build();
      expect(errors.map(String)).toEqual([]);
      expect(
        [...modules].some((module) => module.resource?.endsWith('0.js') && builtModules.has(module)),
      ).toBe(isCold);
      expect(readFileSync(join(folder, 'main.js'), 'utf8')).toContain('isOwnMarkup');
    }
  }, 60_000);

  test.each(SWAPS.map((swap, index) => [swap[0], swap[1], index]))(
    'fail a warm build once %s stops importing %s',
    async (place, request, index) => {
      await build();
      write('renamed.js', '');
      write(fileOf(index), importOf(join(folder, 'renamed.js')));
      await expect(build()).rejects.toThrow(`nothing in ${place} imports ${request}.`);
    },
    60_000,
  );
});

describe("naming a page's scripts in its HTML", () => {
  const PAGE = '<body><script id="page-data">{"componentChunkName":"home"}</script></body>';

  test('stops the build when Gatsby names its chunks another way', () => {
    expect(() => fetchAhead(PAGE, { other: ['other.js'] })).toThrow('no longer matches');
  });

  test('names only the new files in a page that a warm build kept', () => {
    const kept = fetchAhead(PAGE, { home: ['old.js'] });
    expect(kept).toContain('href="/old.js"');
    expect(fetchAhead(kept, { home: ['new.js'] })).toBe(fetchAhead(PAGE, { home: ['new.js'] }));
  });
});
