import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { prices } from '@arbolitos/content-loader/generated/prices.ts';
import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FROZEN } from '../../scripts/lib/content.mjs';
import { ROOT } from '../../scripts/library/program.ts';

const NAMESPACES = Object.keys(words.es);

/** The live words of each namespace that the code uses. */
export function liveWords(language: string): object {
  const folder = join(ROOT, 'packages/content-loader/generated/locales', language);
  return Object.fromEntries(
    NAMESPACES.map((name) => [name, JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'))]),
  );
}

function freezeFonts(dist: string): void {
  const frozen = join(FROZEN.env.GENERATED_DIR, 'brand');
  cpSync(frozen, join(dist, 'fonts'), { recursive: true });
  writeFileSync(
    join(dist, 'fonts.css'),
    readFileSync(join(frozen, 'fonts.css'), 'utf8').replaceAll("('./", "('./fonts/"),
  );
}

/** The package holds the live words, prices and brand, which staff change. The app's installed copy gets the frozen ones. */
export function freezeInstalledContent(app: string): void {
  const dist = join(app, 'node_modules/arbolitos/dist');
  const freeze = (module: string, name: string, value: unknown): void =>
    writeFileSync(
      join(dist, `content-loader/generated/${module}.js`),
      `export const ${name} = ${JSON.stringify(value)};`,
    );
  for (const name of NAMESPACES)
    freeze(`words/${name}`, `${name}Words`, { es: words.es[name], en: words.en[name] });
  freeze('prices', 'prices', prices);
  freeze('brand/tokens', 'brand', brand);
  freeze('brand/logo', 'logo', logo);
  freezeFonts(dist);
}
