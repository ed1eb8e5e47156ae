import fc from 'fast-check';
import { LINKS, NOT_LINKS } from './links.fixtures.ts';
import { hasLink } from './links.ts';

const SEEDED = { seed: 14, numRuns: 300 };

test('finds addresses, however they are disguised', () => {
  expect(LINKS.filter((text) => !hasLink(text))).toEqual([]);
});

test('lets ordinary writing through', () => {
  expect(NOT_LINKS.filter(hasLink)).toEqual([]);
});

test('no words around an address, and no unseen character in it, hide it', () => {
  const unseen = fc.constantFrom('\u200B', '\u200C', '\u00AD', '\u2060', '\uFE0F');
  const words = fc.constantFrom(...NOT_LINKS);
  fc.assert(
    fc.property(fc.constantFrom(...LINKS), words, unseen, fc.nat(), (link, around, mark, place) => {
      const at = place % link.length;
      return hasLink(`${around} ${link.slice(0, at)}${mark}${link.slice(at)} ${around}`);
    }),
    SEEDED,
  );
});

test('sentences are no link, with or without a space after each full stop', () => {
  const first = fc.constantFrom('Es', 'Me', 'La', 'De', 'No', 'Se', 'Los', 'Como', 'Él', 'It', 'Love');
  const last = fc.constantFrom('gracias', 'mamá', 'punto', 'todos', '30', 'Ana');
  const sentence = fc.tuple(first, last, fc.constantFrom('.', '. ', '...', '.\n'));
  fc.assert(
    fc.property(
      fc.array(sentence),
      (sentences) => !hasLink(sentences.map(([start, end, stop]) => `${start} ${end}${stop}`).join('')),
    ),
    SEEDED,
  );
});
