import { brandFile } from '@arbolitos/domain/brand/brandFile.ts';
import { readFileSync } from 'node:fs';
import { ContentFolder } from '../ContentFolder.ts';
import { makeFolder, PICTURE, removeFolders, type Files } from '../testFolder.fixtures.ts';
import { readBrand } from './readBrand.ts';

afterAll(removeFolders);

const FONT = readFileSync(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSerif.ttf'));
const CYRILLIC = readFileSync(
  require.resolve('@fontsource-variable/nunito-sans/files/nunito-sans-cyrillic-wght-normal.woff2'),
);

const read = (yaml?: string | Uint8Array, files: Files = {}) =>
  readBrand(
    new ContentFolder(
      makeFolder({
        'brand/logo.svg': PICTURE,
        ...(yaml !== undefined && { 'brand/brand.yml': yaml }),
        ...files,
      }),
    ),
  );

test.each([undefined, '', '# Nothing yet\n', 'colors:\nfonts:\n'])('%j leaves the defaults', (yaml) => {
  expect(read(yaml)).toEqual({
    colors: {},
    fonts: { display: 'Fraunces', text: 'Nunito Sans' },
    cornerRadius: 14,
  });
});

test.each([
  "colors:\n  leaf: '#8A2A6B'",
  'colors:\n  leaf: #8a2a6b',
  'colors:\n  leaf: #8A2A6B # our plum',
  'colors:\n  leaf:\t#8A2A6B',
  'colors:\n  leaf: “#8A2A6B”',
  '\uFEFFcolors:\r\n  leaf: 8A2A6B\r\n',
  'colors:\n  leaf: rgb(138, 42, 107)',
])('%j sets the colour', (yaml) => expect(read(yaml).colors).toEqual({ leaf: '#8A2A6B' }));

test('a colour that is hard to read is refused with its pair and a near colour, which is accepted', () => {
  const withLeaf = (color: string) => () => read(`colors:\n  leaf: '${color}'`);
  const message =
    /brand.yml:2 colors > leaf: leaf \(#4CAF50\) on \w+ \(#\w{6}\) is hard to read: its contrast is 2\.\d:1, and 4.5:1 is needed\. A near colour that passes is leaf: '(#\w{6})'\.$/;
  let near = '';
  try {
    withLeaf('#4CAF50')();
  } catch (error) {
    near = message.exec((error as Error).message)?.[1] ?? '';
  }
  expect(withLeaf(near)().colors).toEqual({ leaf: near });
  expect(near).toMatch(/^#/);
});

test.each<[string, Files, string]>([
  ['colors:\n  leaf: #8A2A6', {}, ':2 colors > leaf: "#8A2A6" is not a solid colour.'],
  ['colors:\n  green: #8A2A6B', {}, ':2 colors > green: This field is unknown.'],
  ['cornerRadius: 90', {}, ':1 cornerRadius: Write a number from 0 to 32.'],
  [
    'fonts:\n  text: Lato',
    {},
    'There is no file content/brand/Lato. Check its name, capital letters included, or write Nunito Sans.',
  ],
  ['fonts:\n  text: a.zip', { 'brand/a.zip': 'PK' }, 'content/brand/a.zip is not a font.'],
  [
    'fonts:\n  text: a.woff2',
    { 'brand/a.woff2': CYRILLIC },
    'content/brand/a.woff2 lacks these letters: a b c',
  ],
  ['fonts:\n  textBold: a.ttf', { 'brand/a.ttf': FONT }, 'The built-in font has its own bold.'],
  ['logo:\n  file: logo.ai', { 'brand/logo.ai': '%PDF' }, 'content/brand/logo.ai is not an SVG, PNG'],
  ['', { 'brand/logo.svg': 'text' }, 'content/brand/logo.svg:1: This is not an SVG picture'],
])('%j is refused', (yaml, files, message) => expect(() => read(yaml, files)).toThrow(message));

test('a lost logo is named', () => {
  expect(() => readBrand(new ContentFolder(makeFolder()))).toThrow(
    'content/brand/logo.svg:1: This file is missing.',
  );
});

test('a written brand file reads back as it was chosen', () => {
  const choices = {
    colors: { forest: '#3B1140', leaf: '#8A2A6B', lemon: '#FFB38A', paper: '#F7F5FB', danger: '#900000' },
    fonts: { display: "Ana's Serif [wght].ttf", text: 'Nunito Sans' },
    cornerRadius: 4,
    logo: { showsName: false },
  };
  expect(read(brandFile(choices), { "brand/Ana's Serif [wght].ttf": FONT })).toEqual(choices);
});
