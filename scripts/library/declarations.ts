import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { libraryProgram, ROOT } from './program.ts';

const PACKAGES = join(ROOT, 'packages');
// Inside the library this types our own `t()`. In an app it would retype the app's i18next.
const I18NEXT_AUGMENTATION = /^declare module 'i18next' \{[^]*?^\}\n/m;

/** Writes a .d.ts beside each built module. Workspace names become relative paths, since only the root is published. */
export function writeDeclarations(outDir: string): void {
  const program = libraryProgram({
    noEmit: false,
    // The check would take most of the time, and its findings are not read here. What cannot be declared still fails.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: PACKAGES,
    outDir,
    // The compiler emits nothing for what it finds through node_modules.
    paths: { '@arbolitos/*': [join(PACKAGES, '*')] },
  });
  const { diagnostics } = program.emit(undefined, (file, text) => {
    const toPackages = relative(dirname(file), outDir).replaceAll('\\', '/') || '.';
    const published = text
      .replace(I18NEXT_AUGMENTATION, '')
      .replace(/(['"])@arbolitos\//g, `$1${toPackages}/`)
      .replace(/(['"]\.[^'"]*)\.tsx?(['"])/g, '$1.js$2');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, published);
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
