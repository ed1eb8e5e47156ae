import { join, resolve } from 'node:path';
import ts from 'typescript';

export const ROOT = resolve(__dirname, '../..');

/** The file behind each name that an app can import. */
export const ENTRIES = {
  arbolitos: join(ROOT, 'packages/library/index.ts'),
  'arbolitos/desk': join(ROOT, 'packages/library/desk.ts'),
};

const sourceFiles = new Map<string, ts.SourceFile | undefined>();

/** Each file is parsed once, however many programs this process makes. */
function sharingHost(options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  return {
    ...host,
    getSourceFile(name, ...rest) {
      if (!sourceFiles.has(name)) sourceFiles.set(name, host.getSourceFile(name, ...rest));
      return sourceFiles.get(name);
    },
  };
}

/** The compiler's view of all that these files reach. */
export function libraryProgram(
  overrides: ts.CompilerOptions = {},
  files: string[] = Object.values(ENTRIES),
): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  // The API report lists the words, and must not change when staff edit them.
  const paths = {
    '@arbolitos/content-loader/generated/*': [join(ROOT, 'tests/fixtures/content/generated/*')],
  };
  const settings = { ...options, types: [], paths, ...overrides };
  return ts.createProgram(files, settings, sharingHost(settings));
}

/** What a file exports, by name. A re-export gives the thing itself. */
export function exportsOf(program: ts.Program, file: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} could not be compiled.`);
  return new Map(
    checker
      .getExportsOfModule(module)
      .map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ]),
  );
}

export const isFromDependency = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.length > 0 &&
  declarations.every((node) => node.getSourceFile().fileName.includes('node_modules'));
