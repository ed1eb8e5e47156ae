import type { CreateWebpackConfigArgs } from 'gatsby';
import TerserPlugin from 'terser-webpack-plugin';
import type { Compiler, Configuration } from 'webpack';

const ecma = 2020;

/** Chrome then compiles a page's first scripts on another thread as they arrive, and not while taps wait. */
function compileOnArrival(compiler: Compiler): void {
  const { BannerPlugin, Compilation } = compiler.webpack;
  new BannerPlugin({
    banner: ({ chunk }) =>
      /^(app$|component-)/.test(chunk.name ?? '') ? '//# allFunctionsCalledOnLoad' : '',
    raw: true,
    test: /\.js$/,
    stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  }).apply(compiler);
}

/**
 * Gatsby joins and minifies modules as for browsers far older than ours.
 * `setWebpackConfig` drops `output`, so the whole configuration is replaced.
 */
export function withShorterOutput(
  config: Configuration,
  plugins: CreateWebpackConfigArgs['plugins'],
): Configuration {
  const { output, optimization = {} } = config;
  const splitChunks = optimization.splitChunks || {};
  const { shared, ...cacheGroups } = splitChunks.cacheGroups ?? {};
  // As short as Terser's, in a tenth of the time.
  const minifier = new TerserPlugin({
    minify: TerserPlugin.swcMinify,
    parallel: false,
    terserOptions: { ecma },
  });
  return {
    ...config,
    plugins: [...(config.plugins ?? []), compileOnArrival],
    output: {
      ...output,
      environment: { arrowFunction: true },
      hashDigestLength: 8,
      // With one hash for all, no page has to carry a list of them.
      chunkFilename: '[id]-[fullhash].js',
    },
    optimization: {
      ...optimization,
      // The shortest numbers, where Gatsby's are random and compress badly.
      moduleIds: 'size',
      mangleExports: 'size',
      runtimeChunk: false,
      minimizer: [minifier, plugins.minifyCss()],
      splitChunks: {
        ...splitChunks,
        // Each file is compressed by itself, so many small ones weigh more than a few. `lib` would give a few icons a file.
        minSize: 40_000,
        cacheGroups: {
          ...cacheGroups,
          lib: false,
          // One first script leaves more of a slow network to the page's picture than three do.
          framework: false,
          shared: { ...Object(shared), name: false, minChunks: 4 },
          // The header, the footer and whatever else nearly every page has.
          commons: { name: 'app', chunks: 'async', minChunks: 30, minSize: 0, priority: 20 },
        },
      },
    },
  };
}
