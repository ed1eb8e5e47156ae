import { ContentFolder } from './ContentFolder.ts';
import { formatProblem } from './problems.ts';
import { findSlips } from './slips.ts';
import { makeFolder, PICTURE, removeFolders, type Files } from './testFolder.fixtures.ts';

afterAll(removeFolders);

const words = (text: string): Files => ({ 'locales/es/form.yml': text, 'locales/en/form.yml': text });
const LOGO = { 'brand/logo.svg': PICTURE };
const MODEL = { ...LOGO, ...words('hello: Hola, {{name}}\nn_one: Uno\nn_other: Son {{count}}') };
const article = (text: string): Files => ({ ...MODEL, 'articles/a/es.md': `Hola.\n\n${text}` });

const slipsIn = (files: Files) =>
  findSlips(new ContentFolder(makeFolder(files)), new ContentFolder(makeFolder(MODEL))).map(formatProblem);

test('other words, a dropped variable and links that lead somewhere are no slips', () => {
  const links = ['/proyecto/rio', '/en/projects?country=mx', '/en/blog/in-the-database', '/feed.xml', '#fin'];
  expect(
    slipsIn({
      ...article(
        [...links, '/content/brand/logo.svg', 'http://example.org', 'mailto:a@example.org']
          .map((address) => `[Aquí](${address}) ![Pino](pino.jpg)`)
          .join('\n'),
      ),
      ...words('n_other: Hay {{count}}\nn_one: Hay {{count}}\nn_zero: Ninguno\nhello: Buenas'),
      'projects/rio/project.yml': '',
    }),
  ).toEqual([]);
});

test.each([
  '[![Portada](cover.jpg)](https://example.org)',
  '[Pino](<https://es.wikipedia.org/wiki/Pinus_(planta)>)',
  '[Logo](/content/brand/logo.svg#page=2 "Con título")',
  'Se escribe `[texto](dirección)`.',
])('%s is no slip', (text) => expect(slipsIn(article(text))).toEqual([]));

test.each<[string, Files, string]>([
  ['a lost word', { ...LOGO, ...words('hello: Hola\nn_one: Uno') }, 'form.yml:1 n_other: The site needs'],
  ['a lost file of words', LOGO, 'content/locales/es/form.yml:1: This file is missing.'],
  [
    'a translated variable',
    { ...LOGO, ...words('n_one: Uno\nn_other: Varios\nhello: Hola, {{nombre}}') },
    'form.yml:3 hello: The site cannot fill in {{nombre}}.',
  ],
  ['a link to a removed project', article('[El\nrío](/proyecto/rio)'), 'es.md:4: The link to /proyecto/rio '],
  ['a dead link by reference', article('[Dona][1]\n\n[1]: /donarr'), 'es.md:5: The link to /donarr '],
  ['a mistyped page', article('[Dona](/donarr)'), 'The link to /donarr leads nowhere.'],
  ['a link to a lost file', article('[PDF](/content/a.pdf)'), 'The link to /content/a.pdf leads nowhere.'],
  ['an address with no https', article('[Web](example.test/sitio)'), 'starts with https://.'],
])('%s is reported', (_, files, message) => {
  expect(slipsIn(files)).toContainEqual(expect.stringContaining(message));
});
