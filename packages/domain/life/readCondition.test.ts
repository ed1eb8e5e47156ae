import { readCondition } from './readCondition.ts';

test.each([
  ['alive', ['Vivo', 'viva', ' ALIVE ', 'Está vivo.']],
  ['dead', ['Muerto', 'seco', 'se secó', 'dead']],
  ['not_found', ['no encontrado', 'No se encontró', 'not found', 'not_found']],
])('reads the words for %s', (value, words) => {
  for (const word of words) expect(readCondition(word)).toEqual({ value });
});

test.each(['', 'enfermo', 'no vivo', 'medio seco', '¿muerto?', 'sí', '1'])('does not guess at %j', (word) =>
  expect(readCondition(word)).toEqual({ problem: 'unknown_condition' }),
);
