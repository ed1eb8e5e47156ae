import fs from 'node:fs';
import path from 'node:path';
import type { EditionPages } from '@arbolitos/domain/content/challenge.ts';
import { LANGUAGES, type Language } from '@arbolitos/domain/language.ts';
import { ContentFolder } from '../ContentFolder.ts';
import links from '../documents/links.ts';
import { formatPlace } from '../problems.ts';
import { findSlips } from '../slips.ts';
import { makeFolder, removeFolders, type Files } from '../testFolder.fixtures.ts';
import { loadEditions } from './loadEditions.ts';
import { findEditionReminders } from './reminders.ts';

afterAll(removeFolders);

const FROZEN = path.join(__dirname, '../../../tests/fixtures/content/0.1.0');
const FILE = 'editions/2027/edition.yml';
const DATED = 'edition:\n  date: 2027-08-28\n';
const PHOTO = fs.readFileSync(path.join(FROZEN, 'pages/lemon-challenge/team.jpg'));

/** The first release's content, with these files added. A YAML file is laid over the one that it has. */
const folderWith = (files: Files): ContentFolder =>
  new ContentFolder(makeFolder(files), new ContentFolder(FROZEN));
const editionsOf = (files: Files, language: Language = 'es'): EditionPages[] =>
  loadEditions({ folder: folderWith(files), language });

test('the first release has one edition, that of 2025', () => {
  expect(editionsOf({})).toMatchObject([
    {
      edition: { year: 2025, date: '2025-08-30' },
      page: { closing: 'Nos vemos en el Lemon Challenge 2025' },
      landing: { brochure: '/content/pages/lemon-challenge/folleto-lemon-challenge.pdf' },
    },
  ]);
});

test.each(LANGUAGES)('a date alone makes an edition with its own year, and 2025 stays (%s)', (language) => {
  const [first, second] = editionsOf({ [FILE]: DATED }, language);
  expect([first]).toEqual(editionsOf({}, language));
  const renewed = JSON.stringify({ ...first, landing: { ...first.landing, brochure: '' } })
    .replace('2025-08-30', '2027-08-28')
    .replaceAll('2025', '2027');
  expect(second).toEqual(JSON.parse(renewed));
  expect(second.seo.challengeLanding.title).toBe('Lemon Challenge 2027');
});

test('a new place, picture and brochure reach the previews, and the old distances go', () => {
  const files = {
    [FILE]: `${DATED}  place: { es: Lago de Pátzcuaro, en: Lake Pátzcuaro }
landing:
  title: Copa 2027
  brochure: folleto.pdf
  picture: { file: lago.jpg }`,
    'editions/2027/folleto.pdf': '%PDF',
    'editions/2027/lago.jpg': PHOTO,
  };
  const picture = { src: '/content/editions/2027/lago.jpg', alt: '' };
  expect(editionsOf(files, 'en')[1]).toMatchObject({
    edition: { place: 'Lake Pátzcuaro', travel: [] },
    landing: { brochure: '/content/editions/2027/folleto.pdf', picture },
    seo: {
      challengeLanding: {
        title: 'Copa 2027',
        description: expect.stringContaining('competition in Lake Pátzcuaro: what'),
        picture,
      },
    },
  });
});

test('each edition starts from the one before it', () => {
  const editions = editionsOf({
    [FILE]: `${DATED}  place: Tapalpa\npage:\n  picture: { file: monte.jpg }`,
    'editions/2027/monte.jpg': PHOTO,
    'editions/2028/edition.yml': 'edition:\n  date: 2028-09-02',
  });
  expect(editions[2]).toMatchObject({
    edition: { year: 2028, place: 'Tapalpa' },
    page: {
      closing: 'Nos vemos en el Lemon Challenge 2028',
      picture: { src: '/content/editions/2027/monte.jpg' },
    },
    landing: { picture: editions[0].landing.picture },
  });
});

test('an inherited text that names the old year is refused until the edition words it itself', () => {
  const claim = '  claim: { es: Jugamos desde 2025, en: Playing since then }';
  const first = { 'pages/lemon-challenge.yml': `edition:\n${claim}` };
  expect(() => editionsOf({ ...first, [FILE]: DATED })).toThrow(
    /2027\/edition.yml:1 edition > claim > es: .*"Jugamos desde 2025"/,
  );
  expect(editionsOf({ ...first, [FILE]: DATED + claim })[1].edition.claim).toBe('Jugamos desde 2025');
});

test('Windows line ends, a byte order mark and quotes change nothing', () => {
  expect(editionsOf({ [FILE]: '\uFEFFedition:\r\n    date: "2027-08-28"\r\n' })).toEqual(
    editionsOf({ [FILE]: DATED }),
  );
});

test.each<[Files, string]>([
  [{ [FILE]: '' }, 'edition.yml:1 edition > date: This field is missing'],
  [{ [FILE]: 'date: 2027-08-28' }, 'edition.yml:1 date: This field is unknown'],
  [{ [FILE]: 'edition:\n  date: 28/08/2027' }, 'edition.yml:2 edition > date: Write a real date'],
  [{ [FILE]: 'edition:\n  date: 2025-08-30' }, 'edition.yml:2 edition > date: Write a date in 2027'],
  [{ [FILE]: `${DATED}  teams:\n    es: Ocho` }, 'edition.yml:3 edition > teams > en: The English text'],
  [{ [FILE]: `${DATED}landing:\n  brochure: a.pdf` }, 'There is no file content/editions/2027/a.pdf'],
  [{ 'editions/2027/edition.yml.txt': DATED }, 'editions/2027/edition.yml:1: This file is missing'],
  [{ 'editions/2027.yml': DATED }, 'editions/2027.yml:1: Each edition has a folder named after its year'],
  [{ 'editions/2025/edition.yml': DATED }, 'is the edition of 2025. Only later years'],
])('%j is refused with its cause', (files, message) => expect(() => editionsOf(files)).toThrow(message));

test('the check recalls what only the organisation can judge, once there is a later edition', () => {
  const recalled = (files: Files) => findEditionReminders(folderWith(files)).map(formatPlace);
  expect(recalled({})).toEqual([]);
  expect(
    recalled({
      [FILE]: `${DATED}  place: Tapalpa\nlanding:\n  title: Reto 2025`,
      'locales/es/registration.yml': 'formTitle: Registro 2025',
    }),
  ).toEqual([
    `content/${FILE}:4 landing > brochure`,
    `content/${FILE}:1 edition > travel`,
    `content/${FILE}:4 landing > venue`,
    `content/${FILE}:5 landing > title`,
    'content/locales/es/registration.yml:1 formTitle',
    'content/organization.yml:10 identity > copyrightYear',
  ]);
  expect(
    recalled({
      [FILE]: `${DATED}landing:\n  brochure: a.pdf`,
      'editions/2027/a.pdf': '%PDF',
      'organization.yml': 'identity:\n  copyrightYear: 2027',
    }),
  ).toEqual([]);
});

test('a sign leads to the newest edition, and a link to a year with none is a slip', () => {
  const folder = folderWith({
    [FILE]: DATED,
    'pages/links.yml': 'signpost:\n  signs:\n    - { page: challengeLanding, label: { es: Reto, en: Race } }',
    'note.md': '[a](/lemonchallenge2025) [b](/en/lemonchallenge2027) [c](/lemonchallenge2026)',
  });
  expect(links.load({ folder, language: 'es', samples: [] }).signpost.signs).toMatchObject([
    { slug: '2027' },
  ]);
  expect(findSlips(folder, folder).map(({ message }) => message)).toEqual([
    expect.stringContaining('/lemonchallenge2026 leads nowhere'),
  ]);
});
