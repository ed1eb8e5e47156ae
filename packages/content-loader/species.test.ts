import { findSpecies } from '@arbolitos/domain/content/species.ts';
import { ContentFolder } from './ContentFolder.ts';
import species from './documents/species.ts';
import { DEFAULTS_DIR } from './generate.ts';
import { makeFolder, removeFolders } from './testFolder.fixtures.ts';

afterAll(removeFolders);

const OWN = `Taxodium mucronatum:
  name: { es: Ahuehuete, en: Montezuma cypress }
  spellings: [Sabino, Piñonero]
  facts: { es: Vive junto al agua., en: It lives by water. }`;

const notes = () =>
  species.load({
    folder: new ContentFolder(makeFolder({ 'species.yml': OWN }), new ContentFolder(DEFAULTS_DIR)),
    language: 'en',
    samples: [],
  });

test('a recorded species gets its own note or none, from the defaults and the content together', () => {
  const all = notes();
  const expected = {
    'sabino ': 'Taxodium mucronatum',
    'PINO ROMERON': 'Retrophyllum rospigliosii',
    'Pino (Pinus  pseudostrobus)': 'Pinus pseudostrobus',
    'Oyamel (sacred fir)': 'Abies religiosa',
    'Encino (Quercus rugosa)': 'Quercus rugosa',
    // Shared by many oaks, claimed by two notes, another fir, a mixture, and no name at all.
    Encino: undefined,
    Piñonero: undefined,
    'Oyamel (Abies hickelii)': undefined,
    'Pino lacio y oyamel': undefined,
    '()': undefined,
  };
  const found = Object.keys(expected).map((recorded) => [
    recorded,
    findSpecies(all, recorded)?.scientificName,
  ]);
  expect(Object.fromEntries(found)).toStrictEqual(expected);
});
