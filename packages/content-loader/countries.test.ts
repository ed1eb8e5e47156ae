import { STEPS_PER_DEGREE, type Ring } from '@arbolitos/domain/content/atlas.ts';
import { countriesOf, countryKey } from '@arbolitos/domain/content/country.ts';
import { LANGUAGES, type Language } from '@arbolitos/domain/language.ts';
import fc from 'fast-check';
import { atlasOf } from './atlas.ts';
import { ContentFolder } from './ContentFolder.ts';
import { ALL_COUNTRIES, alpha3Of, countryField, usualName } from './countries.ts';
import { countryNotes } from './countryNotes.ts';
import projects from './documents/projects.ts';
import { DEFAULTS_DIR } from './generate.ts';
import { regionMap } from './regionMap.ts';
import { territoryOf } from './territory.ts';
import { makeFolder, PICTURE, project, removeFolders, type Files } from './testFolder.fixtures.ts';

afterAll(removeFolders);

const at = (country: string, latitude: number, longitude: number): string =>
  project(`latitude: ${latitude}, longitude: ${longitude}`, country);
const TOTONICAPAN = at('Guatemala', 14.91, -91.36);
const PUEBLA = at('México', 19.04, -98.2);
const BRASILIA = at('Brazil', -15.79, -47.88);

function open(texts: string[], files: Files = {}, language: Language = 'es') {
  const folders = texts.map((text, index) => [`projects/p${index}/project.yml`, text]);
  const root = makeFolder({ 'projects/general.jpg': PICTURE, ...Object.fromEntries(folders), ...files });
  const context = { folder: new ContentFolder(root, new ContentFolder(DEFAULTS_DIR)), language, samples: [] };
  return { context, all: projects.load(context) };
}

describe('the name of a country', () => {
  test.each([
    ['guatemala', 'GUATEMALA'],
    ['gt', 'GUATEMALA'],
    ['PERU', 'PERÚ'],
    ['Costa  Rica.', 'COSTA RICA'],
    ['USA', 'ESTADOS UNIDOS'],
    ['EE. UU.', 'ESTADOS UNIDOS'],
    ['Holanda', 'PAÍSES BAJOS'],
  ])('%s is %s', (typed, country) => {
    expect(countryField.parse(typed)).toBe(country);
  });

  test('is read in either language or as a code, in any case and without accents', () => {
    const reads = fc.property(
      fc.constantFrom(...ALL_COUNTRIES),
      fc.constantFrom(...LANGUAGES),
      (country, language) => {
        const name = usualName(country, language);
        const bare = name.normalize('NFD').replace(/\p{M}/gu, '');
        for (const typed of [name, bare.toLowerCase(), name.toUpperCase(), alpha3Of(country)])
          expect(countryField.parse(typed)).toBe(country);
      },
    );
    fc.assert(reads, { seed: 1, numRuns: 300 });
  });

  test.each([
    ['Guatemela', 'Did you mean Guatemala?'],
    ['Mejico', 'Did you mean México?'],
    ['Narnia', 'Write its name in Spanish or English, or its ISO code'],
  ])('%s is refused with advice', (typed, advice) => {
    expect(() => open([at(typed, 14.91, -91.36)])).toThrow(
      `p0/project.yml:3 country: "${typed}" is not a country. ${advice}`,
    );
  });

  test('gives each country an address of its own, and keeps the released ones', () => {
    const keys = ALL_COUNTRIES.map(countryKey);
    expect(new Set(keys).size).toBe(ALL_COUNTRIES.length);
    expect(keys).toEqual(expect.arrayContaining(['mexico', 'colombia', 'usa', 'costa-rica', 'peru']));
  });

  test('comes in the language of the page', () => {
    const names = LANGUAGES.map((language) => open([BRASILIA], {}, language).all[0]!.countryLabel);
    expect(names).toEqual([{ name: 'Brasil' }, { name: 'Brazil' }]);
  });
});

describe('countries.yml', () => {
  const FILE = 'countries.yml';
  const LIST = `countries:
  - country: Chile
  - country: GT
    name: { es: Iximulew, en: Land of Maize }
    shortName: Guate
`;

  test('renames and orders, and a listed country with no project stays away', () => {
    const { all, context } = open([PUEBLA, TOTONICAPAN], { [FILE]: LIST }, 'en');
    expect(countriesOf(all)).toMatchObject([
      { country: 'GUATEMALA', countryLabel: { name: 'Land of Maize', shortName: 'Guate' } },
      { country: 'MÉXICO' },
    ]);
    const written = [{ country: 'CHILE' }, { country: 'MÉXICO', description: 'Pines' }];
    expect(countryNotes(written, all, context)).toEqual([
      { country: 'GUATEMALA', name: 'Land of Maize', description: '' },
      { country: 'MÉXICO', name: 'Mexico', description: 'Pines' },
    ]);
    expect(atlasOf(context).countries[0]!.name).toEqual({ es: 'Iximulew', en: 'Land of Maize' });
  });

  test.each([
    ['', 'Guatemala'],
    ['# Nothing yet\n', 'Guatemala'],
    ['countries:\n', 'Guatemala'],
    [`\uFEFF${LIST.replaceAll('\n', '\r\n')}`, 'Iximulew'],
  ])('opens as %j', (text, name) => {
    expect(open([TOTONICAPAN], { [FILE]: text }).all[0]!.countryLabel?.name).toBe(name);
  });

  test('refuses a country that is listed twice', () => {
    expect(() => open([PUEBLA], { [FILE]: `${LIST}  - country: guatemala` })).toThrow(
      'countries.yml:6 countries > item 3 > country: Item 2 is already about Guatemala.',
    );
  });
});

test.each([
  [14.91, 91.36, 'Did you mean latitude 14.91 and longitude -91.36?'],
  [-89.89, 16.93, 'Did you mean latitude 16.93 and longitude -89.89?'],
  [13.99, -89.36, 'It lies in El Salvador.'],
  [5, -100, 'Copy its latitude and longitude again'],
])('a project in Guatemala cannot be at %d, %d', (latitude, longitude, advice) => {
  expect(() => open([at('Guatemala', latitude, longitude)])).toThrow(
    `location: This point is not on the map of GUATEMALA. ${advice}`,
  );
});

describe('the maps', () => {
  /** In degrees, from one corner to the next. */
  const widestStep = (rings: Ring[]): number =>
    Math.max(...rings.map((ring) => Math.max(...ring.slice(2).map(Math.abs)))) / STEPS_PER_DEGREE;

  test('have land for every country', () => {
    expect(ALL_COUNTRIES.filter((country) => !territoryOf(country).regions[0]?.states.length)).toEqual([]);
  });

  test('of Guatemala alone hold its departments and no other country', () => {
    const { all, context } = open([TOTONICAPAN, at('Guatemala', 16.93, -89.89)]);
    const [highlands, peten] = all.map(({ location }) => location.map);
    expect(highlands!.state).not.toBe(peten!.state);
    expect(peten!.pin.y).toBeLessThan(highlands!.pin.y - 100);
    expect(regionMap(all).countries).toMatchObject([{ country: 'GUATEMALA', projects: [{}, {}] }]);
    const atlas = atlasOf(context);
    expect(atlas.countries).toMatchObject([
      { name: { es: 'Guatemala' }, middle: { latitude: expect.closeTo(15.7, 0) } },
    ]);
    expect(atlas.states).toHaveLength(22);
    expect(JSON.stringify(atlas).length).toBeLessThan(35_000);
  });

  test('do not call the capital of Brazil Mexico City', () => {
    const names = atlasOf(open([BRASILIA]).context).states.map(({ name }) => name.es);
    expect(names).toContain('Distrito Federal');
  });

  test.each([
    ['Fiji', -16.8, -179.95],
    ['Russia', 64.73, 177.5],
    ['Tuvalu', -8.52, 179.2],
    ['Monaco', 43.74, 7.42],
    ['USA', 21.31, -157.86],
    ['Ecuador', -0.74, -90.31],
  ])('are drawn for %s at %d, %d', (country, latitude, longitude) => {
    const { all, context } = open([at(country, latitude, longitude)]);
    const [outline, region, atlas] = [all[0]!.location.map, regionMap(all), atlasOf(context)];
    expect(outline.country).toMatch(/^M\d/);
    for (const [{ x, y }, { width, height }] of [
      [outline.pin, outline],
      [region.countries[0]!.projects[0]!, region],
    ] as const)
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0);
    expect(widestStep([...atlas.land, ...atlas.states.flatMap(({ rings }) => rings)])).toBeLessThan(90);
    expect(JSON.stringify([outline, region, atlas])).not.toMatch(/NaN|null/);
    expect(JSON.stringify(atlas).length).toBeLessThan(80_000);
  });
});
