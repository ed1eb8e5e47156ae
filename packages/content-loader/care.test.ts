import path from 'node:path';
import type { Care } from '@arbolitos/domain/content/care.ts';
import { ContentFolder } from './ContentFolder.ts';
import care from './documents/care.ts';
import { makeFolder, removeFolders } from './testFolder.fixtures.ts';

afterAll(removeFolders);

function careOf(yaml?: string): Care {
  const defaults = new ContentFolder(path.join(__dirname, 'defaults'));
  const folder = new ContentFolder(makeFolder(yaml ? { 'care.yml': yaml } : {}), defaults);
  return care.load({ folder, language: 'es', samples: [] });
}

test('street tiles are offered unless the organisation turns them off', () => {
  expect(careOf().tiles?.attribution).toContain('OpenStreetMap');
  expect(careOf('tiles:\n  offered: false').tiles).toBeUndefined();
});

test.each([
  'http://t.example.org/{z}/{x}/{y}.png',
  'https://example.org/map',
  'https://example.org/{z}/{x}/{y}?k={key}',
])('the address %s, which no map could load, is refused', (address) =>
  expect(() => careOf(`tiles:\n  address: ${address}`)).toThrow('care.yml:2 tiles > address'),
);

test('there is a factor for carbon only when one is given with its source', () => {
  expect(careOf().carbon).toBeUndefined();
  expect(() => careOf('carbon:\n  kilogramsPerTreeYear: 9,5')).toThrow('carbon > source');
  expect(careOf('carbon:\n  kilogramsPerTreeYear: 9,5\n  source: Un estudio').carbon).toEqual({
    kilogramsPerTreeYear: 9.5,
    source: 'Un estudio',
  });
});
