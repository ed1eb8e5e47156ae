import fc from 'fast-check';
import { fieldTrees } from '../../../storybook/field.fixtures.ts';
import { findTree } from './findTree.ts';

const withOldIds = (...oldIds: string[]) => oldIds.map((oldId) => ({ ...fieldTrees[0]!, id: oldId, oldId }));

test('a tree is found by its ID, its old ID or a link, however they are cased and parted', () => {
  const named = fieldTrees.flatMap((tree) =>
    [tree.id, tree.oldId].flatMap((id) => (id ? [{ tree, id }] : [])),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...named),
      fc.constantFrom('-', ' ', '', '.', '–'),
      fc.boolean(),
      fc.boolean(),
      ({ tree, id }, gap, isLower, isLink) => {
        const text = (isLower ? id.toLowerCase() : id).replaceAll('-', gap);
        const typed = isLink ? `https://example.org/mis-arbolitos?id=${encodeURIComponent(text)}` : text;
        expect(findTree(fieldTrees, typed)).toBe(tree);
      },
    ),
    { seed: 12 },
  );
});

test('an old ID that could be either of two trees names neither', () => {
  const trees = withOldIds('1-23', '12-3', 'PO-7');
  expect(['1 23', '12/3', '123', 'p0 7', '', '--'].map((typed) => findTree(trees, typed)?.oldId)).toEqual([
    '1-23',
    '12-3',
    undefined,
    'PO-7',
    undefined,
    undefined,
  ]);
});
