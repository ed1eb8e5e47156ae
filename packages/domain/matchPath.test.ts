import fc from 'fast-check';
import { LANGUAGES, languageOfPath } from './language.ts';
import { aliasesOf, matchPath } from './matchPath.ts';
import { pathOf, ROUTE_KEYS, ROUTES } from './routes.ts';

test('every address leads back to its page, whatever the slug', () => {
  const slug = fc.string({ unit: 'grapheme', minLength: 1 });
  fc.assert(
    fc.property(
      fc.constantFrom(...ROUTE_KEYS.filter((route) => route !== 'challengeLanding')),
      fc.constantFrom(...LANGUAGES),
      slug,
      (route, language, slug) => {
        const expected = {
          route,
          language,
          redirects: false,
          ...(ROUTES[route].es.includes(':slug') && { slug }),
        };
        expect(matchPath(pathOf(route, language, slug))).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('each edition has its year in its address, and a link that names none leads to 2025', () => {
  expect(pathOf('challengeLanding', 'es')).toBe('/lemonchallenge2025');
  expect(pathOf('challengeLanding', 'en', '2027')).toBe('/en/lemonchallenge2027');
  expect(matchPath('/lemonchallenge2025')).toMatchObject({ route: 'challengeLanding', slug: '2025' });
  expect(matchPath('/en/lemonchallenge2027/')).toEqual({
    route: 'challengeLanding',
    slug: '2027',
    language: 'en',
    redirects: false,
  });
  expect(matchPath('/proyecto/2027')).toMatchObject({ route: 'project', slug: '2027' });
  for (const path of ['/lemonchallenge', '/lemonchallenge27', '/lemonchallenge20271', '/donar2027'])
    expect(matchPath(path)).toBeUndefined();
});

test('no address belongs to two pages', () => {
  const all = Object.values(ROUTES).flatMap((route) => [
    route.es,
    route.en,
    ...(route.alsoAt ?? []),
    ...aliasesOf(route),
  ]);
  expect(all.filter((path, index) => all.indexOf(path) !== index)).toEqual([]);
});

test.each([
  ['/nosotros', '/nosotros/conocenos'],
  ['/transparencia/', '/nosotros/transparencia'],
  ['/proyectos/salento', '/proyecto/salento'],
  ['/en/proyectos/salento', '/en/projects/salento'],
  ['/en/agradecimiento', '/en/thank-you'],
  ['/en/nosotros/blog/uno', '/en/blog/uno'],
])('%s redirects to %s', (from, to) => {
  const { route, language, slug, redirects } = matchPath(from);
  expect([redirects, pathOf(route, language, slug)]).toEqual([true, to]);
});

test('unknown and malformed addresses', () => {
  expect(matchPath('/proyecto/a/b')).toBeUndefined();
  expect(matchPath('/proyecto/%E0%A4%A').slug).toBe('%E0%A4%A');
  expect(languageOfPath('/enlaces')).toBe('es');
});
