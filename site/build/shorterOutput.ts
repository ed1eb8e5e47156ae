import type { CreateWebpackConfigArgs } from 'gatsby';
import type { Configuration } from 'webpack';

const ecma = 2020;

/**
 * Gatsby joins and minifies modules as for browsers far older than ours, and every page carries the name and hash
 * of each script. `setWebpackConfig` drops `output`, so the whole configuration is replaced.
 */
export function withShorterOutput(
  config: Configuration,
  plugins: CreateWebpackConfigArgs['plugins'],
): Configuration {
  const { output, optimization = {} } = config;
  const splitChunks = optimization.splitChunks || {};
  const { shared, ...cacheGroups } = splitChunks.cacheGroups ?? {};
  const terserOptions = { compress: { ecma, passes: 2 }, output: { ecma }, mangle: true };
  return {
    ...config,
    output: { ...output, environment: { arrowFunction: true }, hashDigestLength: 8 },
    optimization: {
      ...optimization,
      minimizer: [plugins.minifyJs({ terserOptions }), plugins.minifyCss()],
      splitChunks: {
        ...splitChunks,
        // Each file is compressed by itself, so many small ones weigh more than a few. `lib` would give a few icons a file.
        minSize: 40_000,
        cacheGroups: { ...cacheGroups, lib: false, shared: { ...Object(shared), name: false, minChunks: 4 } },
      },
    },
  };
}
