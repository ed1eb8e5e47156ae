import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listComponents, ROOT } from './components.ts';

export const ENTRY = join(ROOT, 'packages/ui/generated/index.ts');

/** Writes the package's entry: packages/ui/exports.ts, and each component with its props' type. */
export function writeEntry(): void {
  const lines = listComponents().map(({ name, file }) => {
    const hasPropsType = new RegExp(`export (interface|type) ${name}Props\\b`).test(
      readFileSync(join(ROOT, file), 'utf8'),
    );
    return `export { ${name}${hasPropsType ? `, type ${name}Props` : ''} } from '../../../${file}';`;
  });
  mkdirSync(dirname(ENTRY), { recursive: true });
  writeFileSync(ENTRY, ["export * from '../exports.ts';", ...lines, ''].join('\n'));
}
