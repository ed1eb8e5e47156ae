import { buildSync, type BuildOptions } from 'esbuild';

/** A script that runs outside Gatsby's own bundles, as text. */
export function bundle(
  options: Pick<BuildOptions, 'entryPoints' | 'stdin' | 'define' | 'external' | 'alias'>,
): string {
  const { outputFiles } = buildSync({
    ...options,
    bundle: true,
    minify: true,
    target: 'es2021',
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}
