import { designTokens } from '@arbolitos/ui/tokens/designTokens.ts';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { dependencies, peerDependencies } from '../../package.json';
import { carryWords } from './carryWords.ts';
import { writeDeclarations } from './declarations.ts';
import { ENTRIES, ROOT } from './program.ts';

const DIST = join(ROOT, 'dist');

function isExternal(id: string): boolean {
  if (id.startsWith('.') || id.startsWith('\0') || id.startsWith('@arbolitos/') || isAbsolute(id))
    return false;
  const isDeclared = Object.keys({ ...dependencies, ...peerDependencies }).some((name) =>
    `${id}/`.startsWith(`${name}/`),
  );
  if (!isDeclared)
    throw new Error(`The library imports "${id}". Add it to "dependencies" in the root package.json.`);
  return true;
}

async function writeModules(): Promise<void> {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [{ name: 'carry-words', enforce: 'pre', transform: carryWords }],
    build: {
      outDir: DIST,
      minify: false,
      lib: { entry: Object.values(ENTRIES), formats: ['es'] },
      rolldownOptions: {
        external: isExternal,
        // One file a module, so that a bundler drops every component that an app does not import.
        output: {
          preserveModules: true,
          preserveModulesRoot: join(ROOT, 'packages'),
          entryFileNames: '[name].js',
        },
      },
    },
  });
  writeFileSync(join(DIST, 'package.json'), JSON.stringify({ type: 'module', sideEffects: ['*.css'] }));
}

function writeFonts(): void {
  const brand = join(ROOT, 'packages/content-loader/generated/brand');
  for (const file of readdirSync(brand).filter((name) => /\.(woff2|txt)$/.test(name)))
    cpSync(join(brand, file), join(DIST, 'fonts', file));
  const css = readFileSync(join(brand, 'fonts.css'), 'utf8');
  writeFileSync(join(DIST, 'fonts.css'), css.replaceAll("url('./", "url('./fonts/"));
}

async function main(): Promise<void> {
  await writeModules();
  writeDeclarations(DIST);
  writeFonts();
  writeFileSync(join(DIST, 'tokens.json'), `${JSON.stringify(designTokens(), null, 2)}\n`);
}

void main();
