import { generatedFolder } from '@arbolitos/content-loader/contentFolders.ts';
import type { GatsbyNode } from 'gatsby';
import { resolve } from 'node:path';
import type { Compiler } from 'webpack';
import { compileWithSwc } from './compileWithSwc.ts';
import { mismatch } from './gatsbyInternals.ts';
import { withShorterOutput } from './shorterOutput.ts';

const GENERATED = /^@arbolitos\/content-loader\/generated/;
const EMPTY = 'data:application/node,module.exports={}';
/** Babel adds polyfills by guessing from method names. Lint refuses whatever would need one. */
const POLYFILL = /^core-js\/modules\//;

/** The end of the importing folder, what it imports, and what it gets instead. */
type Swap = [folder: string, request: string, replacement: string];

/** Code that Gatsby and its plugins would put on every page. eslint.config.mjs refuses it. */
export const EMPTIED: Swap[] = [
  ['react-i18next/dist/es', './Trans.js', EMPTY],
  ['react-i18next/dist/es', './TransWithoutContext.js', EMPTY],
  ['.cache', 'gatsby-script', EMPTY],
  ['partytown', 'gatsby-script', EMPTY],
  ['partytown', './utils/inject-partytown-snippet', EMPTY],
  ['.cache', './slice', EMPTY],
];
export const SWAPS: Swap[] = [
  ...EMPTIED,
  ['formik/dist', 'lodash-es/clone', resolve('site/app/copyShallow.ts')],
  ['formik/dist', 'lodash-es/cloneDeep', resolve('site/app/copyDeep.ts')],
  ['.cache', '$virtual/match-paths.json', resolve('site/app/fallbackPaths.ts')],
];

/** Swaps before resolving, a step that webpack repeats however warm its cache is. It would cache an alias. */
export function swapModules({ hooks }: Compiler, swaps = SWAPS): void {
  const unmet = new Set(swaps);
  hooks.normalModuleFactory.tap('swapModules', (factory) =>
    factory.hooks.beforeResolve.tap('swapModules', (wanted) => {
      const context = wanted.context.replaceAll('\\', '/');
      const swap = swaps.find(([folder, request]) => context.endsWith(folder) && wanted.request === request);
      if (swap) unmet.delete(swap);
      wanted.request = swap?.[2] ?? (POLYFILL.test(wanted.request) ? EMPTY : wanted.request);
    }),
  );
  hooks.emit.tap('swapModules', () => {
    const missed = [...unmet].map(([folder, request]) => `nothing in ${folder} imports ${request}`);
    if (missed.length > 0) throw mismatch('site/build/webpack.ts', missed.join(', '));
  });
}

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({
  stage,
  actions,
  getConfig,
  plugins,
}) => {
  // The brand and the map's outlines are imported, and the tests build with the modules of another content folder.
  const generated = generatedFolder();
  const redirect = (compiler: Compiler): void =>
    new compiler.webpack.NormalModuleReplacementPlugin(GENERATED, (wanted) => {
      wanted.request = wanted.request.replace(GENERATED, () => generated);
    }).apply(compiler);
  actions.setWebpackConfig({ plugins: [redirect] });
  if (!stage.startsWith('build')) return;
  // Source maps double the build's time, and only help where errors are reported.
  if (!process.env.GATSBY_SENTRY_DSN) actions.setWebpackConfig({ devtool: false });
  actions.replaceWebpackConfig(compileWithSwc(getConfig(), { isForHtml: stage === 'build-html' }));
  if (stage !== 'build-javascript') return;
  actions.setWebpackConfig({ plugins: [swapModules] });
  actions.replaceWebpackConfig(withShorterOutput(getConfig(), plugins));
};
