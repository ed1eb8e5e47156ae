import { resolve } from 'node:path';
import type { Configuration, RuleSetRule } from 'webpack';
import { mismatch } from './gatsbyInternals.ts';

/** Templates are left to Gatsby, which takes their queries out. */
const OURS = { and: [/\.tsx?$/, { not: [/node_modules/, resolve('site/templates')] }] };

const STYLED_COMPONENTS = { displayName: false, ssr: true, pure: true, cssProp: false };

/**
 * Gatsby's Babel reads each TypeScript file twice, and rewrites syntax that all our browsers know.
 * SWC takes a fraction of the time, and gives shorter scripts.
 */
export function compileWithSwc(config: Configuration, { isForHtml }: { isForHtml: boolean }): Configuration {
  const rules = (config.module?.rules ?? []) as RuleSetRule[];
  const isBabel = ({ test }: RuleSetRule): boolean => test instanceof RegExp && test.test('any.tsx');
  if (!rules.some(isBabel)) throw mismatch('site/build/compileWithSwc.ts', 'no rule reads TypeScript');
  const jsc = {
    target: 'es2021',
    transform: { react: { runtime: 'automatic' } },
    experimental: {
      cacheRoot: resolve('.build/swc'),
      plugins: [['@swc/plugin-styled-components', STYLED_COMPONENTS]],
    },
  };
  return {
    ...config,
    module: {
      ...config.module,
      rules: [
        ...rules.map((rule) => (isBabel(rule) ? { ...rule, exclude: OURS } : rule)),
        // What loads later is never in the HTML, and is most of the code.
        {
          resource: OURS,
          parser: { import: !isForHtml },
          loader: 'swc-loader',
          options: { swcrc: false, jsc },
        },
      ],
    },
  };
}
