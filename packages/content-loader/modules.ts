import type { Localized } from '@arbolitos/domain/language.ts';
import type { ContentDocument } from './defineDocument.ts';

// Imports carry their extension, so that Deno loads these modules too.
export const NOTICE = '// Written by `npm run content` from content/. Changes made here are lost.';

export const toJson = (value: unknown): string => JSON.stringify(value, null, 2);

export function documentModule(
  name: string,
  type: ContentDocument['type'],
  value: Localized<unknown>,
): string {
  return `${NOTICE}
import type { ${type.name} } from '@arbolitos/domain/content/${type.from}';
import type { Localized } from '@arbolitos/domain/language.ts';

export const ${name}: Localized<${type.as ?? type.name}> = ${toJson(value)};
`;
}

export function wordsModule(namespace: string, { es, en }: Localized<unknown>): string {
  return `${NOTICE}
import type { Localized } from '@arbolitos/domain/language.ts';

const es = ${toJson(es)};

export const ${namespace}Words: Localized<typeof es> = { es, en: ${toJson(en)} };
`;
}

export function wordsIndexModule(namespaces: string[]): string {
  const inLanguage = (language: string): string =>
    `{\n${namespaces.map((name) => `  ${name}: ${name}Words.${language},\n`).join('')}}`;
  return `${NOTICE}
import type { Localized } from '@arbolitos/domain/language.ts';
${namespaces.map((name) => `import { ${name}Words } from './${name}.ts';\n`).join('')}
const es = ${inLanguage('es')};

export type Words = typeof es;

export const words: Localized<Words> = { es, en: ${inLanguage('en')} };
`;
}

/** Settings that are the same in both languages. Their type is in the file of packages/domain that has their name. */
export function settingsModule(name: string, type: string, value: unknown): string {
  return `${NOTICE}
import type { ${type} } from '@arbolitos/domain/${name}.ts';

export const ${name}: ${type} = ${toJson(value)};
`;
}
