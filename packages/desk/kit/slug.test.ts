import { slugOf } from './slug.ts';

test.each([
  ['¿Por qué plantar en otoño?', 'por-que-plantar-en-otono'],
  ['🌳', ''],
  [`${'a'.repeat(79)} b`, 'a'.repeat(79)],
])('%s', (title, slug) => expect(slugOf(title)).toBe(slug));
