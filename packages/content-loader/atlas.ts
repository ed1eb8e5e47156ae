import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { drawOutlines } from './atlasOutlines.ts';
import { loadCountryLabels } from './countryLabels.ts';
import type { LoadContext } from './defineDocument.ts';
import care from './documents/care.ts';
import projects from './documents/projects.ts';
import { NOTICE } from './modules.ts';

export function atlasOf(context: LoadContext): Atlas {
  const all = projects.load(context);
  const { land, countries, states } = drawOutlines(all);
  const labels = LANGUAGES.map((language) => loadCountryLabels({ ...context, language }));
  return {
    projects: all.map(({ slug, location: { latitude, longitude } }) => ({ slug, latitude, longitude })),
    tiles: care.load(context).tiles,
    land,
    countries: countries.map((outline) => {
      const [es, en] = labels.map((labelOf) => labelOf(outline.country)?.name);
      return es && en ? { ...outline, name: { es, en } } : outline;
    }),
    states,
  };
}

/** One module for both languages, apart from all others, so that a page can load it late. */
export function atlasModule(context: LoadContext): string {
  // As a text, it is far quicker to parse for browsers, and for the type checker.
  return `${NOTICE}
import type { Atlas } from '@arbolitos/domain/content/atlas.ts';

export const atlas: Atlas = JSON.parse(${JSON.stringify(JSON.stringify(atlasOf(context)))});
`;
}
