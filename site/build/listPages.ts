import { seo } from '@arbolitos/content-loader/generated/seo.ts';
import type { PageSeo } from '@arbolitos/domain/content/page.ts';
import { LANGUAGES, languageOfPath, type Language } from '@arbolitos/domain/language.ts';
import { pathOf, ROUTES } from '@arbolitos/domain/routes.ts';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PageDefinition, PageEntry } from './definePage.ts';

export interface BuiltPage extends PageEntry, Omit<PageDefinition, 'pages'> {
  language: Language;
  path: string;
  /** Differs from `path` where one page is served at a second address, or has no translation. */
  canonicalPath: string;
  seo: PageSeo;
  unlisted: boolean;
}

function readDefinitions(): PageDefinition[] {
  const folder = join(__dirname, '../pages');
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the folder is the list of pages
  return readdirSync(folder).map((file) => require(join(folder, file)).default);
}

/** Every page of the site, in both languages. */
export function listPages(): BuiltPage[] {
  return readDefinitions().flatMap(({ pages, ...definition }) =>
    LANGUAGES.flatMap((language) =>
      pages(language).flatMap((entry) => {
        const { route } = definition;
        const canonicalPath = pathOf(route, entry.onlyIn ?? language, entry.slug);
        const otherPaths = (ROUTES[route].alsoAt ?? []).filter((path) => languageOfPath(path) === language);
        return [pathOf(route, language, entry.slug), ...otherPaths].map((path) => ({
          ...definition,
          ...entry,
          language,
          path,
          canonicalPath,
          seo: { ...seo[language][route], ...entry.seo },
          unlisted: !!(entry.unlisted || entry.fallbackFor),
        }));
      }),
    ),
  );
}
