const IMPORT = /^import \{ useTranslation \} from 'react-i18next';$/m;
const CALL = /\buseTranslation\('(\w+)'\)/g;
const HOOK = '@arbolitos/ui/provider/light/useCarriedTranslation.ts';

/**
 * Makes a module import the words that it asks for, so that under `LightProvider` an app's bundle holds
 * those of its components, all of them and no others. The provider itself brings `common`.
 */
export function carryWords(source: string, file: string): string | undefined {
  if (!/\buseTranslation\b/.test(source) || file.endsWith('/useCarriedTranslation.ts')) return undefined;

  const imports = new Set([`import { useCarriedTranslation } from '${HOOK}';`]);
  const carrying = source
    .replace(CALL, (_, namespace: string) => {
      if (namespace === 'common') return `useCarriedTranslation('common')`;
      const name = `${namespace}Words`;
      imports.add(
        `import { ${name} as $${name} } from '@arbolitos/content-loader/generated/words/${namespace}.ts';`,
      );
      return `useCarriedTranslation('${namespace}', $${name})`;
    })
    .replace(IMPORT, () => [...imports].join(' '));

  if (/\buseTranslation\s*[(<]|from 'react-i18next'/.test(carrying))
    throw new Error(
      `${file}: import only useTranslation from react-i18next, and call it with one namespace in quotes, so that the library can bring its words.`,
    );
  return carrying;
}
