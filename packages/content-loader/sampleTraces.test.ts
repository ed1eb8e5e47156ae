import { ContentFolder } from './ContentFolder.ts';
import { formatPlace } from './problems.ts';
import { findSampleTraces } from './sampleTraces.ts';
import { makeFolder, PICTURE, removeFolders } from './testFolder.fixtures.ts';

afterAll(removeFolders);

test("lists each line with the sample's name and each of its files, but not the everyday word", () => {
  const sample = { 'brand/logo.svg': PICTURE, 'documents/a.pdf': 'one', 'documents/b.pdf': 'two' };
  const own = {
    ...sample,
    'documents/b.pdf': 'ours',
    'articles/a/es.md': 'Plantamos arbolitos.\r\n\r\n# En Arbolitos',
    'locales/es/common.yml': 'myTrees: MIS ARBOLITOS',
  };
  const traces = findSampleTraces(new ContentFolder(makeFolder(own)), new ContentFolder(makeFolder(sample)));
  expect(traces.map(formatPlace)).toEqual([
    'content/articles/a/es.md:3',
    'content/brand/logo.svg:1',
    'content/documents/a.pdf:1',
    'content/locales/es/common.yml:1',
  ]);
});
