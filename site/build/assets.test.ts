import { fileOf } from './assets.ts';

test.each(['', '#page=2', '?download', '?v=1#page=2'])('a link ending in "%s" names its file', (ending) => {
  expect(fileOf(`/content/documents/%C3%A1rboles.pdf${ending}`)).toBe('documents/árboles.pdf');
});
