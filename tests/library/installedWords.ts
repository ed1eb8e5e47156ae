import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/library/program.ts';

const NAMESPACES = Object.keys(words.es);

/** The live words of each namespace that the code uses. */
export function liveWords(language: string): object {
  const folder = join(ROOT, 'packages/content-loader/generated/locales', language);
  return Object.fromEntries(
    NAMESPACES.map((name) => [name, JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'))]),
  );
}

/** The package holds the live words, which staff change. Only the app's installed copy gets the frozen ones. */
export function freezeInstalledWords(app: string): void {
  for (const name of NAMESPACES) {
    const file = join(app, `node_modules/arbolitos/dist/content-loader/generated/words/${name}.js`);
    const both = JSON.stringify({ es: words.es[name], en: words.en[name] });
    writeFileSync(file, `export const ${name}Words = ${both};`);
  }
}
