import { build, type Plugin } from 'esbuild';
import { join, posix } from 'node:path';
import { ROOT } from '../../support/processes.ts';
import type { Upload } from './managementApi.ts';

/** Follows a function's imports through its uploaded import map and files, and through nothing else. */
export async function unpack({
  metadata,
  files,
}: Upload): Promise<{ unusedImports: string[]; bytes: number }> {
  const { imports } = JSON.parse(files.get(metadata.import_map_path)!) as { imports: Record<string, string> };
  const unused = new Set(Object.keys(imports).filter((name) => !name.endsWith('/')));
  const fromUpload: Plugin = {
    name: 'upload',
    setup({ onResolve, onLoad, resolve }) {
      onResolve({ filter: /./ }, ({ path, importer, kind, namespace }) => {
        if (kind === 'entry-point') return { path: posix.normalize(path), namespace: 'upload' };
        if (namespace !== 'upload') return undefined;
        if (path.startsWith('.')) return { path: posix.join(importer, '..', path), namespace };
        unused.delete(path);
        if (imports[path]?.startsWith('npm:')) {
          return resolve(path, { kind, resolveDir: join(ROOT, 'packages/server') });
        }
        const prefix = Object.keys(imports).find((name) =>
          name.endsWith('/') ? path.startsWith(name) : path === name,
        );
        if (!prefix) throw new Error(`deno.json does not name ${path}`);
        const mapped = path.replace(prefix, imports[prefix]!);
        return { path: posix.join(metadata.import_map_path, '..', mapped), namespace };
      });
      onLoad({ filter: /./, namespace: 'upload' }, ({ path }) => {
        if (!files.has(path)) throw new Error(`${path} was not uploaded`);
        return { contents: files.get(path), loader: 'ts' };
      });
    },
  };
  const { metafile } = await build({
    entryPoints: [metadata.entrypoint_path],
    plugins: [fromUpload],
    bundle: true,
    platform: 'node',
    format: 'esm',
    // Nothing is shaken out or renamed, since Supabase may do neither.
    treeShaking: false,
    ignoreAnnotations: true,
    minifyWhitespace: true,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  const inPackages = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (path.startsWith('upload:') ? [] : bytesInOutput));
  const uploaded = [...files.values()].map((text) => Buffer.byteLength(text));
  return {
    unusedImports: [...unused],
    bytes: [...uploaded, ...inPackages].reduce((sum, size) => sum + size),
  };
}
