import type ts from 'typescript';
import { describeExports } from './describeExports.ts';
import { ENTRIES, exportsOf, libraryProgram } from './program.ts';

export const API_FILE = 'packages/library/public-api.txt';

/** All that an app can rely on, one fact a line, so that a break is a lost line. The desk's lines start with `desk/`. */
export function readPublicApi(program: ts.Program = libraryProgram()): string[] {
  const root = exportsOf(program, ENTRIES.arbolitos);
  const desk = [...exportsOf(program, ENTRIES['arbolitos/desk'])].map(
    ([name, symbol]) => [`desk/${name}`, symbol] as const,
  );
  return describeExports(program.getTypeChecker(), new Map([...desk, ...root]));
}
